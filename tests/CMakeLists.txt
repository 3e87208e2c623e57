find_package(GTest REQUIRED)
include(GoogleTest)

# What the tests and the benchmarks both use: reading text, and making up games.
add_library(arbiter_samples STATIC support/reading.cpp support/random_game.cpp)
target_link_libraries(arbiter_samples PUBLIC arbiter_grammar)
target_compile_definitions(arbiter_samples PUBLIC ARBITER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests are compiled without optimisation, which halves the time that a build takes.
function(arbiter_test name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE arbiter_samples GTest::gtest_main)
  target_compile_options(${name} PRIVATE -O0 -fno-lto)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS text/*.cpp games/*.cpp notations/*.cpp features/*.cpp data/*.cpp)
arbiter_test(arbiter_tests support/check.cpp ${suites})
target_link_libraries(arbiter_tests PRIVATE taocpp::pegtl nlohmann_json::nlohmann_json)
target_precompile_headers(arbiter_tests PRIVATE <gtest/gtest.h> <fmt/core.h> <algorithm> <random>)
set_source_files_properties(games/aether_solver_test.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# A program of its own, so that the sanitizers' build needs nothing else.
arbiter_test(arbiter_typing_test typing_test.cpp)

add_subdirectory(process)
