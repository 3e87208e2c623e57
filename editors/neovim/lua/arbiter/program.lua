-- Finds the arbiter program.
local M = {}

--- This file is editors/neovim/lua/arbiter/program.lua.
local checkout = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h:h:h:h')

--- The user's choice, else the build of this checkout, else the one on PATH.
---@return string? program
---@return string? problem Why there is none
function M.find()
  -- A vim.lsp.config() with a command of its own replaces the plugin's.
  local command = vim.lsp.config.arbiter.cmd
  local chosen = type(command) == 'table' and command[1] or require('arbiter.options').current.path
  local candidates = chosen and { vim.fs.normalize(chosen) } or { checkout .. '/build/arbiter', 'arbiter' }
  for _, candidate in ipairs(candidates) do
    if vim.fn.executable(candidate) == 1 then
      return vim.fn.exepath(candidate)
    end
  end
  if chosen then
    return nil, ('the server %s was not found. Mend its path'):format(chosen)
  end
  return nil, ('the server was not found. Put arbiter on PATH or run ./dev build in %s'):format(checkout)
end

return M
