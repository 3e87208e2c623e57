arbiter_layer(arbiter_lsp)
target_link_libraries(arbiter_lsp PUBLIC arbiter_grammar PRIVATE nlohmann_json::nlohmann_json Boost::headers Threads::Threads)
target_compile_definitions(arbiter_lsp PUBLIC ARBITER_VERSION="${PROJECT_VERSION}" PRIVATE BOOST_PROCESS_USE_STD_FS)
