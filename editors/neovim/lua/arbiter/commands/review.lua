local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')
local server = require('arbiter.server')

local M = {}

--- Reviews the game at a window's cursor. The server reports its progress, and sends the edit when it is done.
---@param window? integer
function M.start(window)
  window = window or vim.api.nvim_get_current_win()
  local client = server.client(vim.api.nvim_win_get_buf(window))
  if not client then
    return notify(server.absence() or msg('There is no board at the cursor.'), vim.log.levels.WARN)
  end
  local place = vim.lsp.util.make_position_params(window, client.offset_encoding)
  local arguments = { place.textDocument.uri, place.position }
  client:exec_cmd({ title = '', command = 'arbiter.server.review', arguments = arguments })
end

return M
