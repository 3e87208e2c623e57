# These drive the real program. They use the libraries only to make up games and to read what comes out.
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
string(COMPARE NOTEQUAL "${ARBITER_SANITIZE}" "" sanitized)
add_executable(arbiter_process_tests ${sources})
target_link_libraries(arbiter_process_tests PRIVATE arbiter_editor arbiter_samples GTest::gtest_main ZLIB::ZLIB ${ARBITER_zstd})
target_compile_definitions(arbiter_process_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>"
                                                         ARBITER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         ARBITER_SANITIZED=${sanitized})
arbiter_test_code(arbiter_process_tests)
# Its arbiter::testing would hide GoogleTest's namespace from the other files.
set_source_files_properties(commands/nothing_lost_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(arbiter_process_tests arbiter)
gtest_discover_tests(arbiter_process_tests TEST_PREFIX process. DISCOVERY_TIMEOUT 60)
