local M = {}

---@type { keys: string, plug: string, step: arbiter.Step, desc: string }[]
local motions = {
  { keys = ']m', plug = '<Plug>(arbiter-next)', step = 'next', desc = 'Next move' },
  { keys = '[m', plug = '<Plug>(arbiter-previous)', step = 'previous', desc = 'Previous move' },
  { keys = ']M', plug = '<Plug>(arbiter-last)', step = 'last', desc = 'End of the line of play' },
  { keys = '[M', plug = '<Plug>(arbiter-first)', step = 'first', desc = 'Start of the game' },
  { keys = ']v', plug = '<Plug>(arbiter-next-variation)', step = 'nextVariation', desc = 'Next variation' },
  { keys = '[v', plug = '<Plug>(arbiter-previous-variation)', step = 'previousVariation', desc = 'Previous variation' },
}

local modes = { 'n', 'x', 'o' }

--- Moves a window's cursor through the game, as far as it goes.
---@param window integer
---@param step arbiter.Step
---@param count integer
function M.step(window, step, count)
  local requests = require('arbiter.requests')
  for _ = 1, count do
    local board = requests.board_now(window)
    local target = board and board.steps[step]
    if not target then
      return
    end
    local line, column = unpack(requests.to_bytes(vim.api.nvim_win_get_buf(window), target.start))
    vim.api.nvim_win_set_cursor(window, { line + 1, column })
  end
end

function M.define_plugs()
  for _, motion in ipairs(motions) do
    vim.keymap.set(modes, motion.plug, function()
      M.step(vim.api.nvim_get_current_win(), motion.step, vim.v.count1)
    end, { desc = motion.desc })
  end
end

---@param bufnr integer
function M.map_keys(bufnr)
  for _, motion in ipairs(motions) do
    vim.keymap.set(modes, motion.keys, motion.plug, { buffer = bufnr, desc = motion.desc })
  end
end

return M
