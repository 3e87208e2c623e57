set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
# A profile holds the names of the source files, which ccache rewrites in only one of the two builds.
if(CCACHE AND NOT ARBITER_PROFILE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${ARBITER_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds)
else()
  # The hot paths use & and | on booleans on purpose, to avoid branches.
  add_compile_options(-Wno-bitwise-instead-of-logical -Wno-missing-braces)
endif()

if(ARBITER_SANITIZE)
  add_compile_options(-fsanitize=${ARBITER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ARBITER_SANITIZE})
  # Asio has fences, which the thread sanitizer does not see. That can add a report, but hides none.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()
if(ARBITER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(ARBITER_PROFILE STREQUAL "generate")
  add_compile_options(-fprofile-generate)
  add_link_options(-fprofile-generate)
elseif(ARBITER_PROFILE STREQUAL "use")
  # What the training did not reach, such as the server, is optimised as usual and not for size.
  add_compile_options(-fprofile-use -fprofile-partial-training -Wno-missing-profile)
endif()

# A source file whose name ends in one of these words is for some platforms only.
if(WIN32)
  set(ARBITER_OTHER_PLATFORMS "posix|web")
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
  add_compile_options(-Wa,-mbig-obj)
  # As much stack as Linux gives.
  add_link_options(-static -Wl,--stack,8388608)
  link_libraries(ws2_32 mswsock shlwapi)
elseif(EMSCRIPTEN)
  set(ARBITER_OTHER_PLATFORMS "windows|native")
  add_compile_options(-fwasm-exceptions -msimd128 -msse2 -Wno-deprecated-literal-operator)
  add_link_options(-fwasm-exceptions)
else()
  set(ARBITER_OTHER_PLATFORMS "windows|web")
endif()

# A layer is every source file in its folder, so a new game or notation needs no change here.
function(arbiter_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "(/main|_(${ARBITER_OTHER_PLATFORMS}))\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  # Most of the compile time goes into library headers, so each folder is compiled as one file. That also lets the
  # compiler inline across its files, with no link-time optimisation.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${ARBITER_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    set(folder all)
    if(ARGN STREQUAL "BY_FOLDER" AND path MATCHES "^([a-z]+)[a-z_]*/")
      set(folder ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()
