arbiter_layer(arbiter_grammar)
target_link_libraries(arbiter_grammar PUBLIC arbiter_core PRIVATE taocpp::pegtl)
