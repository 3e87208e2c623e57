-- An edit moves the cursor and extmarks with the text, but lettered marks only from line to line.
local M = {}

local namespace = vim.api.nvim_create_namespace('arbiter.marks')

--- Pins a buffer's lettered marks to their text, until the function that it returns puts them there.
---@param bufnr integer
---@return fun()
function M.pin(bufnr)
  local pins = {}
  for letter in ('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'):gmatch('.') do
    local row, column = unpack(vim.api.nvim_buf_get_mark(bufnr, letter))
    if row > 0 then
      pins[letter] = vim.api.nvim_buf_set_extmark(bufnr, namespace, row - 1, column, { strict = false })
    end
  end
  return function()
    for letter, id in pairs(vim.api.nvim_buf_is_loaded(bufnr) and pins or {}) do
      local row, column = unpack(vim.api.nvim_buf_get_extmark_by_id(bufnr, namespace, id, {}))
      vim.api.nvim_buf_del_extmark(bufnr, namespace, id)
      pcall(vim.api.nvim_buf_set_mark, bufnr, letter, row and row + 1, column, {})
    end
  end
end

--- For the event `LspRequest`, since `vim.lsp.buf.format()` applies its edits past any handler.
---@param event vim.api.keyset.create_autocmd.callback_args
function M.keep_through_formatting(event)
  if event.data.request.type == 'complete' and event.data.request.method:find('ormatting$') then
    vim.api.nvim_create_autocmd('SafeState', { once = true, callback = M.pin(event.buf) })
  end
end

return M
