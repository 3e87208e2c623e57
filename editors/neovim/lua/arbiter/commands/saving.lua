-- Saves what the server makes of a record: a picture, or a page.
local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')

local M = {}

---@param path string
---@param text string
local function write(path, text)
  local question = msg('Overwrite {path}?', { path = path })
  if vim.uv.fs_stat(path) and vim.fn.confirm(question, vim.fn.gettext('&Yes\n&No'), 2) ~= 1 then
    return
  end
  local written, problem = pcall(vim.fn.writefile, vim.split(text, '\n', { trimempty = true }), path)
  if written then
    notify(msg('Saved {path}', { path = path }))
  else
    notify(tostring(problem), vim.log.levels.ERROR)
  end
end

--- Asks where, and proposes a name beside the buffer's file.
---@param bufnr integer
---@param prompt string
---@param extension string
---@param text string
function M.save_as(bufnr, prompt, extension, text)
  local record = vim.api.nvim_buf_get_name(bufnr)
  local default = (record == '' and 'board' or vim.fn.fnamemodify(record, ':~:.:r')) .. extension
  vim.ui.input({ prompt = prompt .. ' ', default = default, completion = 'file' }, function(path)
    if path and path ~= '' then
      write(vim.fs.normalize(path, { expand_env = false }), text)
    end
  end)
end

---@param puzzles boolean
function M.export(puzzles)
  local bufnr = vim.api.nvim_get_current_buf()
  require('arbiter.requests').send(0, 'arbiter/page', { puzzles = puzzles }, function(page)
    if not page then
      local reason = msg('The page was not made, since the text has changed or the server has stopped.')
      return notify(reason, vim.log.levels.WARN)
    end
    if #page.remarks > 0 then
      notify(table.concat(page.remarks, '\n'), vim.log.levels.WARN)
    end
    M.save_as(bufnr, msg('Save the page as:'), '.html', page.html)
  end)
end

return M
