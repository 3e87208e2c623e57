-- Runs `./dev build` in the background. It writes to a file, so that it outlives Neovim and another can follow it.
local checkout = require('arbiter.install.checkout')
local msg = require('arbiter.language').msg
local notify = require('arbiter.notify')
local progress = require('arbiter.progress')

local M = {}

local LOG = checkout.path('build', 'neovim.log')
local PID = checkout.path('build', 'neovim.pid')
local POLL_MS = 200
--- No step is silent for so long. By then the process id may be another program's.
local SILENCE_S = 600

local running, cancelled = false, false

---@return boolean
function M.is_running()
  return running
end

---@param path string
---@return string[]
local function lines_of(path)
  return vim.fn.filereadable(path) == 1 and vim.fn.readfile(path) or {}
end

--- The build that is under way, whichever Neovim started it. Two in one folder would spoil each other's files.
---@return integer?
local function process_id()
  local pid = tonumber(lines_of(PID)[1] or '')
  return pid and vim.uv.kill(pid, 0) == 0 and os.time() - checkout.modified(LOG) < SILENCE_S and pid or nil
end

--- Keeps the log's windows up to date. A cursor on the last line stays on the last.
local function follow_log()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    local bufnr = vim.api.nvim_win_get_buf(window)
    if vim.b[bufnr].arbiter_log then
      local at_end = vim.api.nvim_win_get_cursor(window)[1] == vim.api.nvim_buf_line_count(bufnr)
      vim.bo[bufnr].modifiable = true
      vim.api.nvim_buf_set_lines(bufnr, 0, -1, true, lines_of(LOG))
      vim.bo[bufnr].modifiable = false
      if at_end then
        vim.api.nvim_win_set_cursor(window, { vim.api.nvim_buf_line_count(bufnr), 0 })
      end
    end
  end
end

local function show_progress()
  for line in vim.iter(lines_of(LOG)):rev() do
    local done, total = line:match('^%[(%d+)/(%d+)%]')
    if done then
      return progress.show(msg('Building the server: step {step} of {total}', { step = done, total = total }))
    end
  end
end

--- The line of the log that says most: the verdict of ./dev, else the first error, else the last.
---@return string?
local function reason_in_log()
  local lines = vim.tbl_filter(function(line)
    return line:find('%S') ~= nil
  end, lines_of(LOG))
  for _, pattern in ipairs({ '^dev: (.*)', '.*error:.*' }) do
    for _, line in ipairs(lines) do
      if line:match(pattern) then
        return line:match(pattern)
      end
    end
  end
  return lines[#lines]
end

---@param reason string
local function report_failure(reason)
  local lines = {
    msg('The server could not be built: {reason}', { reason = reason }),
    msg('To see the whole log, run :Arbiter log'),
    msg('Run {command} in a terminal, where it can ask for a password, then run :Arbiter restart', {
      command = vim.fn.fnamemodify(checkout.path('dev'), ':~') .. ' build',
    }),
  }
  notify(table.concat(lines, '\n'), vim.log.levels.ERROR)
end

---@param on_end fun(failure?: string)
local function spawn(on_end)
  local revision = checkout.revision()
  vim.uv.fs_mkdir(vim.fs.dirname(LOG), tonumber('777', 8))
  local log, problem = vim.uv.fs_open(LOG, 'w', tonumber('666', 8))
  if not log then
    return on_end(problem)
  end
  local process, pid
  local on_exit = vim.schedule_wrap(function(code, signal)
    process:close()
    os.remove(PID)
    if code ~= 0 or signal ~= 0 then
      return on_end(signal == 0 and reason_in_log() or msg('It was interrupted'))
    end
    checkout.mark_built(revision)
    on_end()
  end)
  -- Detached, it also has no terminal, so sudo cannot ask for a password over Neovim's screen.
  local options = { args = { 'build' }, cwd = checkout.root, stdio = { nil, log, log }, detached = true }
  process, pid = vim.uv.spawn(checkout.path('dev'), options, on_exit)
  vim.uv.fs_close(log)
  if not process then
    return on_end(tostring(pid))
  end
  vim.fn.writefile({ tostring(pid) }, PID)
end

--- Does nothing while a build is running.
---@param on_built fun()
function M.start(on_built)
  if running then
    return
  end
  running, cancelled = true, false
  local timer, spawned = assert(vim.uv.new_timer()), false
  ---@param failure? string
  local function finish(failure)
    running = false
    timer:close()
    follow_log()
    if cancelled then
      return notify(msg('The build is stopped. Start it again with :Arbiter restart'))
    elseif failure then
      return report_failure(failure)
    end
    notify(msg('The server is built'))
    on_built()
  end
  local function poll()
    if timer:is_closing() then
      return
    elseif spawned or process_id() then
      follow_log()
      return show_progress()
    elseif cancelled then
      return finish()
    end
    -- After another Neovim's build this one has nothing left to do, but it tells how that one ended.
    spawned = true
    spawn(finish)
  end
  timer:start(POLL_MS, POLL_MS, vim.schedule_wrap(poll))
  poll()
  if running then
    notify(msg('Building the server in the background'))
  end
end

function M.cancel()
  local pid = running and process_id()
  if pid then
    cancelled = true
    -- Detached, it leads a process group.
    vim.uv.kill(-pid, 'sigterm')
  end
end

function M.open_log()
  if vim.fn.filereadable(LOG) == 0 then
    return notify(msg('There is no log, since the plugin has not built the server'), vim.log.levels.WARN)
  end
  vim.cmd.new()
  vim.bo.buftype, vim.bo.bufhidden, vim.bo.swapfile, vim.bo.undolevels = 'nofile', 'wipe', false, -1
  vim.b.arbiter_log = true
  follow_log()
end

return M
