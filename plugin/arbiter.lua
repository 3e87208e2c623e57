-- Plugin managers load the root of a repository. The Neovim plugin lives in editors/neovim.
local checkout = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h')
vim.opt.runtimepath:prepend(checkout .. '/editors/neovim')
dofile(checkout .. '/editors/neovim/plugin/arbiter.lua')
