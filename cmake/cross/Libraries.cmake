# The libraries for another platform, under the names that Dependencies.cmake gives them. Those that are only headers
# are this machine's own. The others are built from the sources that `./dev` has fetched into ARBITER_SOURCES.
enable_language(C)
set(sources $ENV{ARBITER_SOURCES} CACHE PATH "The sources of zlib, zstd, cmark-gfm, utf8proc and musl")

# A cross compiler must not see the rest of /usr/include.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name boost CLI fmt nlohmann rapidjson tao)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(name Boost::headers CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json taocpp::pegtl)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${headers})
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
set(RAPIDJSON_INCLUDE_DIR ${headers})

function(arbiter_library name include_folder)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} SYSTEM PUBLIC ${include_folder})
  target_compile_options(${name} PRIVATE -w)
  set(ARBITER_${name} ${name} PARENT_SCOPE)
endfunction()

# Arbiter only unpacks.
arbiter_library(z ${sources}/zlib ${sources}/zlib/inf*.c ${sources}/zlib/adler32.c ${sources}/zlib/crc32.c ${sources}/zlib/zutil.c)
arbiter_library(zstd ${sources}/libzstd/lib ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
arbiter_library(utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
arbiter_library(boost_url ${headers} ${CMAKE_CURRENT_LIST_DIR}/boost_url_library.cpp)
target_compile_definitions(boost_url PUBLIC BOOST_URL_NO_LIB)

set(CMARK_TESTS OFF CACHE BOOL "")
set(CMARK_SHARED OFF CACHE BOOL "")
add_subdirectory(${sources}/cmark-gfm cmark-gfm EXCLUDE_FROM_ALL SYSTEM)
set(ARBITER_cmark-gfm libcmark-gfm_static)
set(ARBITER_cmark-gfm-extensions libcmark-gfm-extensions_static)
target_compile_options(libcmark-gfm-extensions_static PRIVATE -w)
target_compile_definitions(libcmark-gfm-extensions_static INTERFACE CMARK_GFM_EXTENSIONS_STATIC_DEFINE)
target_include_directories(libcmark-gfm-extensions_static INTERFACE $<BUILD_INTERFACE:${sources}/cmark-gfm/extensions>
                           $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/cmark-gfm/extensions>)
target_compile_options(libcmark-gfm_static PRIVATE -w)
target_compile_definitions(libcmark-gfm_static INTERFACE CMARK_GFM_STATIC_DEFINE)
# Debian has the extensions' header in a folder of the library's name.
file(CREATE_LINK ${sources}/cmark-gfm/src ${headers}/cmark-gfm SYMBOLIC)
target_include_directories(libcmark-gfm_static INTERFACE $<BUILD_INTERFACE:${sources}/cmark-gfm/src>
                                                         $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/cmark-gfm/src>)

# Windows has no iconv, and Debian's cross glibc has no code pages to test with. musl's may be linked in: it is MIT.
arbiter_library(iconv ${CMAKE_CURRENT_LIST_DIR}/musl_iconv ${sources}/musl/src/locale/iconv*.c)
target_link_libraries(iconv PRIVATE utf8proc)
add_library(Iconv::Iconv ALIAS iconv)

if(ARBITER_TESTS)
  set(googletest /usr/src/googletest)
  arbiter_library(gtest ${googletest}/googletest/include ${googletest}/googletest/src/gtest-all.cc
                  ${googletest}/googletest/src/gtest_main.cc ${googletest}/googlemock/src/gmock-all.cc)
  target_include_directories(gtest SYSTEM PUBLIC ${googletest}/googlemock/include PRIVATE ${googletest}/googletest ${googletest}/googlemock)
  target_compile_options(gtest PRIVATE -O0)
  add_library(GTest::gtest_main ALIAS gtest)
  add_library(GTest::gmock ALIAS gtest)
endif()
