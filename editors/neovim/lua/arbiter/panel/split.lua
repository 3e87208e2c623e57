-- The window that shows a board. It draws what it is given, and board.lua decides what that is.
local charts = require('arbiter.panel.charts')
local msg = require('arbiter.language').msg

local M = {}

local USUAL_WIDTH = 44
--- A board that would leave the text fewer columns goes below it.
local MIN_TEXT_WIDTH = 36
local HEIGHT_BELOW = 14
local NAME = 'arbiter://board'
local namespace = vim.api.nvim_create_namespace('arbiter.split')

---@class arbiter.Split
---@field window integer
---@field buffer integer
---@field targets table<integer, fun(column: integer): arbiter.Target?> By line

--- Each tab page has a board of its own, and no two buffers may share a name.
---@return string
local function free_name()
  local name, count = NAME, 1
  while vim.fn.bufexists(name) == 1 do
    count = count + 1
    name = ('%s/%d'):format(NAME, count)
  end
  return name
end

--- Opens a split on the right and leaves the cursor where it is.
---@return arbiter.Split
function M.open()
  local buffer = vim.api.nvim_create_buf(false, true)
  local width = math.min(USUAL_WIDTH, math.floor(vim.o.columns / 2))
  local window = vim.api.nvim_open_win(buffer, false, { split = 'right', win = -1, width = width })
  vim.api.nvim_buf_set_name(buffer, free_name())
  -- The buffer shows comments from the file, and those must not set options.
  for name, value in pairs({ bufhidden = 'wipe', modeline = false, modifiable = false, filetype = 'arbiterboard' }) do
    vim.bo[buffer][name] = value
  end
  for name, value in pairs({
    breakindent = true,
    colorcolumn = '',
    cursorline = false,
    fillchars = 'eob: ',
    foldcolumn = '0',
    linebreak = true,
    list = false,
    number = false,
    relativenumber = false,
    signcolumn = 'no',
    spell = false,
    winfixwidth = true,
    wrap = true,
  }) do
    vim.wo[window][0][name] = value
  end
  return { window = window, buffer = buffer, targets = {} }
end

--- Shows paragraphs. Empty ones are left out.
---@param split arbiter.Split
---@param paragraphs arbiter.Paragraph[]
local function draw(split, paragraphs)
  local lines, groups = {}, {}
  split.targets = {}
  for _, paragraph in ipairs(paragraphs) do
    if paragraph[1] ~= '' then
      if #lines > 0 then
        table.insert(lines, '')
      end
      for index, line in ipairs(vim.split(paragraph[1], '\r?\n', { trimempty = true })) do
        table.insert(lines, ' ' .. line)
        groups[#lines] = paragraph[2]
        split.targets[#lines] = paragraph.target and function(column)
          return paragraph.target(index, column)
        end
      end
    end
  end
  vim.bo[split.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(split.buffer, 0, -1, true, lines)
  vim.bo[split.buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(split.buffer, namespace, 0, -1)
  for row, group in pairs(groups) do
    vim.api.nvim_buf_set_extmark(split.buffer, namespace, row - 1, 0, { end_col = #lines[row], hl_group = group })
  end
end

--- A wrapped board cannot be read. The split never shrinks, so that it does not jump from move to move.
---@param split arbiter.Split
---@param text_board string
local function make_room_for(split, text_board)
  local needed = 0
  for line in vim.gsplit(text_board, '\n') do
    needed = math.max(needed, vim.api.nvim_strwidth(line) + 2)
  end
  if needed <= vim.api.nvim_win_get_width(split.window) then
    return
  end
  if vim.o.columns - needed > MIN_TEXT_WIDTH then
    vim.api.nvim_win_set_width(split.window, needed)
  elseif vim.api.nvim_win_get_width(split.window) < vim.o.columns and vim.fn.bufwinid(split.buffer) ~= -1 then
    local height = math.min(HEIGHT_BELOW, math.floor(vim.o.lines / 2))
    vim.api.nvim_win_set_config(split.window, { split = 'below', win = -1, height = height })
  end
end

--- Whether the split is all that its tab page would show without the current window.
---@param split arbiter.Split
---@return boolean
function M.would_be_left_alone(split)
  local others = vim.tbl_filter(function(window)
    return window ~= vim.api.nvim_get_current_win() and vim.api.nvim_win_get_config(window).relative == ''
  end, vim.api.nvim_tabpage_list_wins(0))
  return vim.deep_equal(others, { split.window })
end

---@return string
local function key_help()
  -- TRANSLATORS: f and i are keys, and stay as they are. The board is 43 letters wide.
  local moving = msg('arrows step · f flip · i insert line')
  -- TRANSLATORS: p, u, s and q are keys, and stay as they are. "Promote" makes a variation the main line.
  local editing = msg('p promote · u undo · s save · q close')
  -- TRANSLATORS: r is a key, and stays as it is.
  local others = msg('r review · Enter play or open')
  -- TRANSLATORS: o is a key, and stays as it is.
  return table.concat({ moving, editing, others, msg('o only the games of a player') }, '\n')
end

---@param split arbiter.Split
---@param board arbiter.Board
---@param evaluation string
---@param exploration? arbiter.Exploration
---@param read_only boolean
function M.show_board(split, board, evaluation, exploration, read_only)
  make_room_for(split, board.text)
  local width = vim.api.nvim_win_get_width(split.window) - 2
  local paragraphs = {
    { vim.trim(board.title .. '\n' .. board.opening), 'ArbiterBoardTitle' },
    { read_only and msg('This file is read-only.') or '', 'WarningMsg' },
    { board.text },
    { table.concat(board.caption, '\n') },
    { board.comment, 'ArbiterBoardComment' },
    { evaluation, 'ArbiterBoardEvaluation' },
    charts.graph(board.graph, width),
  }
  vim.list_extend(paragraphs, charts.explorer(exploration, width))
  draw(split, vim.list_extend(paragraphs, { { board.position, 'ArbiterBoardPosition' }, { key_help(), 'NonText' } }))
end

--- What the split's own cursor is on.
---@param split arbiter.Split
---@return arbiter.Target?
function M.target(split)
  local line, column = unpack(vim.fn.getcursorcharpos(split.window), 2, 3)
  return split.targets[line] and split.targets[line](column - 1)
end

---@param split arbiter.Split
---@param text string
function M.show_notice(split, text)
  draw(split, { { text, 'Comment' } })
end

return M
