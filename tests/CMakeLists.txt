include(GoogleTest)

# Most of the compile time goes to instantiating the same templates, so test code is compiled several files at a time,
# and without optimisation.
function(arbiter_test_code target)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARBITER_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# What the tests and the benchmarks both use: reading text, making up games, and talking to a server.
add_library(arbiter_samples STATIC support/reading.cpp support/random_game.cpp)
target_link_libraries(arbiter_samples PUBLIC arbiter_workspace)
target_compile_definitions(arbiter_samples PUBLIC ARBITER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_executable(arbiter_training_games EXCLUDE_FROM_ALL training/games.cpp)
target_link_libraries(arbiter_training_games PRIVATE arbiter_samples)
add_library(arbiter_client STATIC client/client.cpp client/folder.cpp client/text.cpp)
target_include_directories(arbiter_client PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(arbiter_client PUBLIC nlohmann_json::nlohmann_json)
add_library(arbiter_editor STATIC client/editor.cpp)
target_link_libraries(arbiter_editor PUBLIC arbiter_client GTest::gmock)
arbiter_test_code(arbiter_client)
arbiter_test_code(arbiter_editor)

# The tests that run in one process. `./dev asan` runs them all under sanitizers.
add_custom_target(in_process_tests)
function(arbiter_test name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE arbiter_samples GTest::gtest_main)
  arbiter_test_code(${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  add_dependencies(in_process_tests ${name})
endfunction()

arbiter_test(arbiter_tests support/check.cpp text/*.cpp games/*.cpp notations/*.cpp features/*.cpp features/*/*.cpp
             data/*.cpp)
target_link_libraries(arbiter_tests PRIVATE arbiter_client taocpp::pegtl GTest::gmock ${ARBITER_cmark-gfm-extensions} ${ARBITER_cmark-gfm})
set_source_files_properties(games/aether_solver_test.cpp PROPERTIES COMPILE_OPTIONS -O2)

arbiter_test(arbiter_protocol_tests protocol/*.cpp)
target_link_libraries(arbiter_protocol_tests PRIVATE arbiter_editor arbiter_cli)

# These run on this machine, whichever platform's program they drive.
if(NOT CMAKE_CROSSCOMPILING)
  target_sources(arbiter_client PRIVATE client/child.cpp)
  add_subdirectory(process)
endif()
