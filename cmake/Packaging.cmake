set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# `./dev` writes the notices, from the packages that it has built with.
set(notices ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt)
if(WIN32)
  install(TARGETS arbiter DESTINATION .)
  install(DIRECTORY docs examples DESTINATION .)
  install(FILES README.md ${notices} DESTINATION .)
  set(CPACK_SYSTEM_NAME windows-x64)
  set(CPACK_GENERATOR ZIP)
  include(CPack)
  return()
endif()

include(GNUInstallDirs)

install(TARGETS arbiter)

# The program prints its own manual page and completions, so they never fall behind its options.
function(arbiter_manual format name)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  add_custom_command(OUTPUT ${file} COMMAND arbiter manual --format ${format} > ${file} DEPENDS arbiter VERBATIM)
  add_custom_target(arbiter_manual_${format} ALL DEPENDS ${file})
  foreach(folder IN LISTS ARGN)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder})
  endforeach()
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
arbiter_manual(man arbiter.1 man/man1)
arbiter_manual(bash arbiter bash-completion/completions)
arbiter_manual(fish arbiter.fish fish/vendor_completions.d)
# Under /usr, Debian's zsh reads only the second folder.
arbiter_manual(zsh _arbiter zsh/site-functions zsh/vendor-completions)

# Neovim loads what lies here under any folder of XDG_DATA_DIRS.
install(DIRECTORY editors/neovim/doc editors/neovim/lsp editors/neovim/lua editors/neovim/plugin
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/nvim/site/pack/arbiter/start/arbiter)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md ${notices} DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_GENERATOR TGZ)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Arbiter project")
set(CPACK_PACKAGE_DESCRIPTION "A language server and a command line for game records, with a Neovim plugin.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS stockfish)
include(CPack)
