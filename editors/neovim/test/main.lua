-- Gives each test a fresh Neovim, which it drives by keys from outside.
package.path = vim.env.ARBITER_CHECKOUT .. '/editors/neovim/test/?.lua;' .. package.path
local Editor = require('editor')

local filter = arg[1] or ''
local counts = { ok = 0, FAILED = 0, skipped = 0 }

---@param name string
---@param body fun(editor: test.Editor): string? Returns why it was skipped, if it was
local function test(name, body)
  if not name:find(filter, 1, true) then
    return
  end
  local editor = Editor.new()
  local passed, remark = xpcall(body, debug.traceback, editor)
  editor:quit()
  local verdict = not passed and 'FAILED' or remark and 'skipped' or 'ok'
  counts[verdict] = counts[verdict] + 1
  io.stdout:write(('%-7s %s%s\n'):format(verdict, name, remark and ': ' .. remark or ''))
end

for _, suite in ipairs({ 'text', 'tools', 'board', 'jobs', 'review', 'encoding', 'server', 'install', 'language' }) do
  require(suite .. '_suite')(test)
end
io.stdout:write(('%d passed, %d failed, %d skipped\n'):format(counts.ok, counts.FAILED, counts.skipped))
os.exit((counts.FAILED == 0 and counts.ok > 0) and 0 or 1)
