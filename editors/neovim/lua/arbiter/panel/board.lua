-- Keeps each tab page's board split in step with the cursor.
local editing = require('arbiter.text.editing')
local motions = require('arbiter.text.motions')
local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')
local requests = require('arbiter.requests')
local server = require('arbiter.server')
local split_view = require('arbiter.panel.split')

local M = {}

local marker = vim.api.nvim_create_namespace('arbiter.current_move')

---@class arbiter.BoardState
---@field split arbiter.Split
---@field source integer The window whose cursor is followed
---@field flipped boolean
---@field board? arbiter.Board
---@field subject? string What is being evaluated
---@field evaluated? integer The buffer that the evaluation's edits are for
---@field evaluation? arbiter.Evaluation
---@field evaluation_text string
---@field marked? integer The buffer in which the current move is marked
---@field cancel_board fun()
---@field cancel_evaluation fun()
---@field explored? string What is being searched for
---@field filter { player?: string, side?: 'first'|'second', years?: string }
---@field exploration? arbiter.Exploration
---@field cancel_exploration fun()

--- By the split's buffer. Closing a split cancels its requests, so no answer finds it gone.
---@type table<integer, arbiter.BoardState>
local boards = {}

local function do_nothing() end

--- The board of the current tab page.
---@return arbiter.BoardState?
local function current()
  for _, window in ipairs(vim.api.nvim_tabpage_list_wins(0)) do
    local open = boards[vim.api.nvim_win_get_buf(window)]
    if open then
      -- A split that is moved to another tab page gets a new window.
      open.split.window = window
      return open
    end
  end
end

---@param open arbiter.BoardState
local function draw(open)
  local read_only = vim.api.nvim_win_is_valid(open.source) and editing.is_read_only(open.source)
  split_view.show_board(open.split, open.board, open.evaluation_text, open.exploration, read_only)
end

---@param open arbiter.BoardState
---@param range? lsp.Range
local function mark_move(open, range)
  if open.marked and vim.api.nvim_buf_is_valid(open.marked) then
    vim.api.nvim_buf_clear_namespace(open.marked, marker, 0, -1)
  end
  if range then
    open.marked = vim.api.nvim_win_get_buf(open.source)
    local from, to = requests.to_bytes(open.marked, range.start), requests.to_bytes(open.marked, range['end'])
    vim.hl.range(open.marked, marker, 'ArbiterCurrentMove', from, to)
  end
end

---@param open arbiter.BoardState
local function forget_evaluation(open)
  open.cancel_evaluation()
  open.subject, open.evaluation, open.evaluation_text = nil, nil, ''
end

---@param open arbiter.BoardState
---@param board arbiter.Board
local function evaluate(open, board)
  -- The edits that insert the line depend on the text and the place, not only on the position.
  local bufnr = vim.api.nvim_win_get_buf(open.source)
  local subject = vim.inspect({ bufnr, board.version, board.position, board.steps })
  if subject == open.subject then
    return
  end
  forget_evaluation(open)
  if not board.evaluates then
    return
  end
  open.subject, open.evaluated, open.evaluation_text = subject, bufnr, msg('Thinking…')
  open.cancel_evaluation = requests.send(open.source, 'arbiter/evaluate', {}, function(evaluation)
    open.evaluation = evaluation
    open.evaluation_text = evaluation and evaluation.summary .. '\n' .. evaluation.line or ''
    draw(open)
  end)
end

---@param open arbiter.BoardState
---@param board arbiter.Board
local function explore(open, board)
  local bufnr = vim.api.nvim_win_get_buf(open.source)
  local subject = vim.inspect({ bufnr, board.position, board.steps.first, open.filter })
  if subject == open.explored then
    return
  end
  open.cancel_exploration()
  -- The last answer stays meanwhile, so that the split's cursor keeps its line.
  open.explored = subject
  open.cancel_exploration = requests.send(open.source, 'arbiter/explore', open.filter, function(exploration)
    open.exploration = exploration
    if open.board then
      draw(open)
    end
  end)
end

---@return string
local function why_no_board()
  return server.absence()
    or msg('Put the cursor in a game to see its board. A game whose start position or rules are not known has none.')
end

---@param open arbiter.BoardState
---@param board? arbiter.Board
local function show(open, board)
  open.board = board
  if board and vim.api.nvim_win_is_valid(open.source) and server.client(vim.api.nvim_win_get_buf(open.source)) then
    mark_move(open, board.range)
    evaluate(open, board)
    explore(open, board)
    return draw(open)
  end
  mark_move(open, nil)
  forget_evaluation(open)
  split_view.show_notice(open.split, why_no_board())
end

local function refresh()
  local open = current()
  if not open then
    return
  end
  if server.client(vim.api.nvim_get_current_buf()) then
    open.source = vim.api.nvim_get_current_win()
  end
  open.cancel_board()
  if not vim.api.nvim_win_is_valid(open.source) then
    return show(open, nil)
  end
  open.cancel_board = requests.send(open.source, 'arbiter/board', { flipped = open.flipped }, function(board)
    show(open, board)
  end)
end

--- A board out of sight asks for nothing and marks no move, since the buffer may be on show in another tab page.
---@param open arbiter.BoardState
local function rest(open)
  open.cancel_board()
  open.cancel_exploration()
  open.explored = nil
  forget_evaluation(open)
  mark_move(open, nil)
end

---@param open arbiter.BoardState
local function map_keys(open)
  ---@param keys string
  ---@param action fun()
  ---@param desc string
  local function map(keys, action, desc)
    vim.keymap.set('n', keys, action, { buffer = open.split.buffer, nowait = true, desc = desc })
  end
  ---@param action fun(window: integer)
  ---@return fun()
  local function in_text(action)
    return function()
      if vim.api.nvim_win_is_valid(open.source) and server.client(vim.api.nvim_win_get_buf(open.source)) then
        action(open.source)
        refresh()
      end
    end
  end
  for keys, step in pairs({
    ['<Left>'] = 'previous',
    ['<Right>'] = 'next',
    ['<Up>'] = 'previousVariation',
    ['<Down>'] = 'nextVariation',
    ['<Home>'] = 'first',
    ['<End>'] = 'last',
  }) do
    local function take_step(window)
      motions.step(window, step, vim.v.count1)
    end
    map(keys, in_text(take_step), 'Step: ' .. step)
  end
  map('p', in_text(editing.promote), 'Promote this variation')
  map('u', in_text(editing.undo), 'Undo in the text')
  map('<C-r>', in_text(editing.redo), 'Redo in the text')
  map('s', in_text(editing.save), 'Save the text')
  local function follow(window)
    local target = split_view.target(open.split)
    if target and (not target.move or open.board.position == open.exploration.position) then
      editing.follow(window, target)
    end
  end
  map('<CR>', in_text(follow), 'Play this move, or go to this game')
  map('<2-LeftMouse>', in_text(follow), 'Play this move, or go to this game')
  map('r', in_text(require('arbiter.commands.review').start), 'Review this game')
  map('f', M.flip, 'Flip the board')
  map('o', M.narrow, 'Only the games of a player, or of some years')
  map('i', M.insert_line, 'Insert the best line')
  map('q', M.toggle, 'Close the board')
end

---@param open arbiter.BoardState
local function watch(open)
  local group = vim.api.nvim_create_augroup('arbiter.board.' .. open.split.buffer, {})
  ---@param events string|string[]
  ---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
  ---@param pattern? string|string[]
  local function on(events, callback, pattern)
    vim.api.nvim_create_autocmd(events, { group = group, pattern = pattern, nested = true, callback = callback })
  end
  -- Scheduled, since some events come before the change that they announce.
  local refresh_soon = vim.schedule_wrap(function()
    if current() == open then
      refresh()
    end
  end)
  local function start_afresh()
    open.explored = nil
    forget_evaluation(open)
    refresh_soon()
  end
  on({ 'BufEnter', 'TabEnter', 'WinClosed', 'CursorMoved', 'CursorMovedI' }, refresh_soon)
  on({ 'TextChanged', 'TextChangedI', 'TextChangedP' }, refresh_soon)
  -- A half-typed move becomes an error when the typing pauses, and the board then says so too.
  on('DiagnosticChanged', refresh_soon)
  on('OptionSet', function()
    -- Drawing the split sets its own 'modifiable'.
    if not boards[vim.api.nvim_get_current_buf()] then
      refresh_soon()
    end
  end, { 'readonly', 'modifiable' })
  on({ 'LspAttach', 'LspDetach' }, start_afresh)
  local function search_again()
    open.explored = nil
    refresh_soon()
  end
  on({ 'FocusGained', 'BufWritePost' }, search_again)
  -- Any buffer counts as it stands, and a rename changes hidden ones too.
  on('LspNotify', function(event)
    if event.data.method == 'textDocument/didChange' then
      search_again()
    end
  end)
  on('User', start_afresh, 'ArbiterSettingsChanged')
  on('User', refresh_soon, 'ArbiterLanguageChanged')
  on('TabLeave', function()
    rest(open)
  end)
  on('QuitPre', function()
    if current() == open and split_view.would_be_left_alone(open.split) then
      M.toggle()
    end
  end)
  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    buffer = open.split.buffer,
    callback = function()
      boards[open.split.buffer] = nil
      rest(open)
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
end

---@return arbiter.BoardState
local function open_board()
  ---@type arbiter.BoardState
  local open = {
    source = vim.api.nvim_get_current_win(),
    split = split_view.open(),
    flipped = false,
    filter = {},
    evaluation_text = '',
    cancel_board = do_nothing,
    cancel_evaluation = do_nothing,
    cancel_exploration = do_nothing,
  }
  boards[open.split.buffer] = open
  map_keys(open)
  watch(open)
  return open
end

--- Opens the split of this tab page, or closes it.
function M.toggle()
  local open = current()
  if open then
    return vim.api.nvim_buf_delete(open.split.buffer, { force = true })
  end
  open_board()
  refresh()
end

function M.flip()
  local open = current() or open_board()
  open.flipped = not open.flipped
  refresh()
end

--- Asks whose games the explorer counts. An empty answer is no condition, and a cancelled question changes nothing.
function M.narrow()
  local open = current() or open_board()
  refresh()
  ---@param player string
  ---@param side? 'first'|'second'
  local function ask_years(player, side)
    vim.ui.input({ prompt = msg('Years') .. ' (2020-2024): ', default = open.filter.years }, function(years)
      open.filter = years and { player = player, side = side, years = years } or open.filter
      refresh()
    end)
  end
  vim.ui.input({ prompt = msg('Player') .. ': ', default = open.filter.player }, function(player)
    if not player or vim.trim(player) == '' then
      return player and ask_years('')
    end
    local sides = open.exploration and open.exploration.sides or { msg('White'), msg('Black') }
    vim.ui.select({ msg('Either side'), unpack(sides) }, { prompt = player }, function(_, index)
      return index and ask_years(player, ({ [2] = 'first', [3] = 'second' })[index])
    end)
  end)
end

--- Writes the best line that the split shows into the text.
function M.insert_line()
  local open = current()
  local evaluation = open and vim.api.nvim_win_is_valid(open.source) and open.evaluation
  local bufnr = evaluation and vim.api.nvim_win_get_buf(open.source)
  -- The window may have turned to another file since the split was drawn.
  local client = bufnr and bufnr == open.evaluated and server.client(bufnr)
  if not client or #evaluation.edits == 0 or evaluation.version ~= vim.lsp.util.buf_versions[bufnr] then
    return notify(msg('The board shows no line to insert'), vim.log.levels.WARN)
  end
  editing.apply(open.source, evaluation.edits)
  refresh()
end

return M
