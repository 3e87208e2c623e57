-- What follows `:Arbiter`.
local board = require('arbiter.panel.board')
local build = require('arbiter.install.build')
local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')

local M = {}

---@type table<string, fun()>
local subcommands = {
  board = board.toggle,
  cancel = function()
    build.cancel()
    require('arbiter.progress').cancel()
  end,
  export = function()
    require('arbiter.commands.saving').export(false)
  end,
  flip = board.flip,
  insert = board.insert_line,
  join = function()
    require('arbiter.commands.mend').start(true)
  end,
  log = build.open_log,
  mend = function()
    require('arbiter.commands.mend').start(false)
  end,
  narrow = board.narrow,
  restart = require('arbiter.server').restart,
  review = require('arbiter.commands.review').start,
  worksheet = function()
    require('arbiter.commands.saving').export(true)
  end,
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
  notify(msg('There is no command {name}. Choose from: {known}', { name = name, known = known }), vim.log.levels.ERROR)
end

return M
