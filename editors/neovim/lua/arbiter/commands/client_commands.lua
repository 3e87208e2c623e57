-- The commands of code actions that the server leaves to the client.
local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')

---@param command lsp.Command
local function copy_position(command)
  local position = command.arguments[1] --[[@as string]]
  vim.fn.setreg('"', position)
  if vim.fn.has('clipboard') == 1 then
    vim.fn.setreg('+', position)
  end
  notify(msg('Copied {position}', { position = position }))
end

---@param command lsp.Command
---@param context { bufnr: integer }
local function save_board(command, context)
  local svg = command.arguments[1] --[[@as string]]
  require('arbiter.commands.saving').save_as(context.bufnr, msg('Save the board as:'), '.svg', svg)
end

---@param command lsp.Command
local function write_settings(command)
  local path = vim.uri_to_fname(command.arguments[1] --[[@as string]])
  vim.fn.writefile(vim.split(command.arguments[2] --[[@as string]], '\n', { trimempty = true }), path)
  notify(msg('Saved {path}', { path = path }))
end

return {
  ['arbiter.copyPosition'] = copy_position,
  ['arbiter.saveBoard'] = save_board,
  ['arbiter.writeSettings'] = write_settings,
}
