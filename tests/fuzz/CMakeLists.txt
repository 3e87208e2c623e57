add_custom_target(fuzzers)
foreach(name grammar position decoder framing)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE arbiter_grammar)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

# Two files of the server are enough, and the rest of it takes minutes to compile.
target_sources(fuzz_framing PRIVATE ${PROJECT_SOURCE_DIR}/lsp/framing.cpp ${PROJECT_SOURCE_DIR}/lsp/json.cpp)
target_link_libraries(fuzz_framing PRIVATE nlohmann_json::nlohmann_json)
