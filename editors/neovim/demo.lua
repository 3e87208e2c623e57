-- The init file of `./dev demo`: nvim --clean -u editors/neovim/demo.lua FILE…
vim.opt.runtimepath:prepend(vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h'))
vim.cmd.runtime('plugin/arbiter.lua')

-- Debian keeps Stockfish in a folder that is not on everyone's PATH.
local engine = vim.iter({ 'stockfish', '/usr/games/stockfish' }):map(vim.fn.exepath):find(function(path)
  return path ~= ''
end)
require('arbiter').setup({ path = vim.env.ARBITER_SERVER, settings = { engine = { path = engine or '' } } })

vim.o.number = true
vim.o.linebreak = true
vim.o.signcolumn = 'yes'
vim.o.swapfile = false
vim.o.winborder = 'rounded'
vim.o.laststatus = 3
vim.o.statusline = ' %t %m%=]m [m step · K hover · gra fix · ]d error · :n next file · :qa! quit '
vim.diagnostic.config({ virtual_lines = true, severity_sort = true })

vim.api.nvim_create_autocmd('VimEnter', { command = 'Arbiter board' })
