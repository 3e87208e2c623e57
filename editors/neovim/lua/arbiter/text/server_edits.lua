-- The edits that the server starts. Neovim's own handler would write into a read-only buffer, takes an edit for
-- version 0 however much has been typed since, and answers that it has applied an outdated edit when it has dropped it.
local msg = require('arbiter.language').msg

local M = {}

---@param params lsp.ApplyWorkspaceEditParams
---@param context lsp.HandlerContext
---@return lsp.ApplyWorkspaceEditResult
function M.apply(_, params, context)
  local change = params.edit.documentChanges[1] --[[@as lsp.TextDocumentEdit]]
  local bufnr = vim.uri_to_bufnr(change.textDocument.uri)
  if vim.bo[bufnr].readonly or not vim.bo[bufnr].modifiable then
    return { applied = false, failureReason = msg('This file is read-only.') }
  end
  local is_attached = vim.lsp.buf_is_attached(bufnr, context.client_id)
  if not is_attached or vim.lsp.util.buf_versions[bufnr] ~= change.textDocument.version then
    return { applied = false }
  end
  -- An open menu remembers a column, and would write its item there after the line has changed.
  if bufnr == vim.api.nvim_get_current_buf() and vim.fn.mode(true):match('^i[cx]') then
    vim.fn.complete(vim.fn.col('.'), {})
  end
  local encoding = assert(vim.lsp.get_client_by_id(context.client_id)).offset_encoding
  local put_marks_back = require('arbiter.text.marks').pin(bufnr)
  local applied, problem = pcall(vim.lsp.util.apply_text_edits, change.edits, bufnr, encoding)
  put_marks_back()
  return { applied = applied, failureReason = problem }
end

return M
