local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')
local server = require('arbiter.server')

local M = {}

--- Mends all games of the buffer. The server sends the edit when it is done, and then says what is left to do.
---@param together boolean Whether games with the same players and round become one.
function M.start(together)
  local client = server.client(vim.api.nvim_get_current_buf())
  if not client then
    return notify(server.absence() or msg('There is no board at the cursor.'), vim.log.levels.WARN)
  end
  client:exec_cmd({ title = '', command = 'arbiter.server.mend', arguments = { vim.uri_from_bufnr(0), together } })
end

return M
