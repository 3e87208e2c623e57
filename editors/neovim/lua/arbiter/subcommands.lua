-- What follows `:Arbiter`.
local board = require('arbiter.board')

local M = {}

---@type table<string, fun()>
local subcommands = {
  board = board.toggle,
  flip = board.flip,
  insert = board.insert_line,
  restart = require('arbiter.server').restart,
}

---@param prefix string
---@return string[]
function M.complete(prefix)
  local names = vim.tbl_filter(function(name)
    return vim.startswith(name, prefix)
  end, vim.tbl_keys(subcommands))
  table.sort(names)
  return names
end

---@param name string
function M.run(name)
  local subcommand = subcommands[name == '' and 'board' or vim.trim(name)]
  if subcommand then
    return subcommand()
  end
  local known = table.concat(M.complete(''), ', ')
  require('arbiter.notify')(('"%s" is not one of %s'):format(name, known), vim.log.levels.ERROR)
end

return M
