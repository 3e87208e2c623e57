# These drive the real program and link nothing of the project.
find_package(nlohmann_json 3.9 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ARBITER_TESTS_ZSTD zstd REQUIRED)

add_library(arbiter_process_support STATIC support/child.cpp support/client.cpp support/folder.cpp support/text.cpp)
target_include_directories(arbiter_process_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(arbiter_process_support PUBLIC nlohmann_json::nlohmann_json)
target_compile_options(arbiter_process_support PRIVATE -O0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
string(COMPARE NOTEQUAL "${ARBITER_SANITIZE}" "" sanitized)
add_executable(arbiter_process_tests ${sources})
target_link_libraries(arbiter_process_tests PRIVATE arbiter_process_support GTest::gmock GTest::gtest_main ZLIB::ZLIB
                                                    ${ARBITER_TESTS_ZSTD})
target_compile_definitions(arbiter_process_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>"
                                                         ARBITER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         ARBITER_SANITIZED=${sanitized})
target_compile_options(arbiter_process_tests PRIVATE -O0)
target_precompile_headers(arbiter_process_tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem> <random>)
# Most of the compile time goes to instantiating the same templates, so files are compiled several at a time.
set_target_properties(arbiter_process_tests PROPERTIES UNITY_BUILD ${ARBITER_UNITY} UNITY_BUILD_BATCH_SIZE 6)
set_target_properties(arbiter_process_support arbiter_process_tests PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
add_dependencies(arbiter_process_tests arbiter)
gtest_discover_tests(arbiter_process_tests TEST_PREFIX process. DISCOVERY_TIMEOUT 60)
