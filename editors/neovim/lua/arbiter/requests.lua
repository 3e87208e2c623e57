-- The requests of docs/protocol.md, each about the cursor of a window.
local server = require('arbiter.server')

local M = {}

---@alias arbiter.Step 'first'|'previous'|'next'|'last'|'nextVariation'|'previousVariation'

---@class arbiter.Board
---@field version integer
---@field range? lsp.Range
---@field title string
---@field caption string[]
---@field comment string
---@field position string
---@field text string
---@field steps table<arbiter.Step, lsp.Range?>
---@field evaluates boolean
---@field opening string
---@field graph arbiter.GraphPoint[]

---@alias arbiter.GraphPoint { range: lsp.Range, height: number, fault: string }
---@alias arbiter.Results { games: integer, firstWins: integer, draws: integer, secondWins: integer }
---@alias arbiter.ExploredMove arbiter.Results|{ id: integer, text: string }

---@class arbiter.Exploration
---@field position string
---@field count integer
---@field summary string
---@field notes string[]
---@field sides string[]
---@field moves arbiter.ExploredMove[]
---@field games { uri: string, range: lsp.Range, title: string, result: string }[]

---@class arbiter.Evaluation
---@field summary string
---@field line string
---@field version integer
---@field edits lsp.TextEdit[]

local TIMEOUT_MS = 2000

--- JSON's null arrives as vim.NIL, which counts as true.
local function without_nulls(value)
  if value == vim.NIL then
    return nil
  end
  return type(value) == 'table' and vim.tbl_map(without_nulls, value) or value
end

--- Sends a request. `on_result` gets nil where there is no answer, and is not called after a cancellation.
---@param window integer
---@param method string
---@param extra table More parameters
---@param on_result fun(result: any)
---@return fun() cancel
function M.send(window, method, extra, on_result)
  local bufnr = vim.api.nvim_win_get_buf(window)
  local client = server.client(bufnr)
  local pending, id = true, nil
  local function finish(_, result)
    if pending then
      pending = false
      on_result(without_nulls(result))
    end
  end
  if client then
    local params = vim.lsp.util.make_position_params(window, client.offset_encoding)
    id = select(2, client:request(method, vim.tbl_extend('error', params, extra), finish, bufnr))
  end
  if not id then
    finish()
  end
  return function()
    if pending and client and id then
      client:cancel_request(id)
    end
    pending = false
  end
end

--- Waits for the answer, as a key must for counts, operators and macros to work.
---@param window integer
---@param method string
---@param extra table
---@return any
local function ask_now(window, method, extra)
  local answered, answer = false, nil
  local cancel = M.send(window, method, extra, function(result)
    answered, answer = true, result
  end)
  vim.wait(TIMEOUT_MS, function()
    return answered
  end, 1)
  cancel()
  return answer
end

---@param window integer
---@return arbiter.Board?
function M.board_now(window)
  return ask_now(window, 'arbiter/board', {})
end

---@param window integer
---@param move integer
---@return { edits: lsp.TextEdit[], cursor: lsp.Position }?
function M.play_now(window, move)
  return ask_now(window, 'arbiter/play', { move = move })
end

--- Finds a rewrite by its name, since titles are translated.
---@param window integer
---@param assist string
---@return lsp.CodeAction?
function M.rewrite_now(window, assist)
  local client = server.client(vim.api.nvim_win_get_buf(window))
  if not client then
    return nil
  end
  local actions = ask_now(window, 'textDocument/codeAction', {
    range = vim.lsp.util.make_range_params(window, client.offset_encoding).range,
    context = { diagnostics = {}, only = { 'refactor.rewrite' } },
  })
  return vim.iter(actions or {}):find(function(action)
    return vim.tbl_get(action, 'data', 'assist') == assist
  end)
end

--- The line, counted from 0, and the byte of a position from the server.
---@param bufnr integer
---@param position lsp.Position
---@return [integer, integer]
function M.to_bytes(bufnr, position)
  local line = math.min(position.line, vim.api.nvim_buf_line_count(bufnr) - 1)
  local text = vim.api.nvim_buf_get_lines(bufnr, line, line + 1, true)[1]
  return { line, vim.str_byteindex(text, assert(server.client(bufnr)).offset_encoding, position.character, false) }
end

return M
