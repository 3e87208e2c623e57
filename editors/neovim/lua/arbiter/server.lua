-- The life of the `arbiter lsp` process.
local build = require('arbiter.install.build')
local language = require('arbiter.language')
local notify = require('arbiter.notify')
local program = require('arbiter.install.program')

local msg = language.msg

local M = {}

local STOP_TIMEOUT_MS = 2000

--- A build or a complaint comes once, not with every file.
local provided = false
--- The ids of the clients that were stopped on purpose.
---@type table<integer, true>
local retired = {}

---@param bufnr? integer Without it, the client of any buffer
---@return vim.lsp.Client?
function M.client(bufnr)
  return vim.lsp.get_clients({ name = 'arbiter', bufnr = bufnr })[1]
end

--- Why a command cannot work, where that is for want of the server.
---@return string?
function M.absence()
  if not M.client() then
    return build.is_running() and msg('Building the server in the background') or msg('The server is not running.')
  end
end

--- Looks for the program at each start, so that a restart picks up a new build or path.
---@param dispatchers vim.lsp.rpc.Dispatchers
---@return vim.lsp.rpc.PublicClient
function M.spawn(dispatchers)
  return vim.lsp.rpc.start({ assert(program.find()), 'lsp' }, dispatchers)
end

--- Neovim 0.11 would echo the message past `vim.notify`, and so past a notification plugin.
---@param params lsp.ShowMessageParams
function M.show_message(_, params)
  notify(params.message, ({ vim.log.levels.ERROR, vim.log.levels.WARN })[params.type])
end

---@param code integer
---@param signal integer
---@param client_id integer
function M.on_exit(code, signal, client_id)
  if retired[client_id] or (code == 0 and signal == 0) then
    return
  end
  local text = signal ~= 0
      and msg('The server has stopped on signal {signal}. Start it again with :Arbiter restart', { signal = signal })
    or msg('The server has stopped with exit code {code}. Start it again with :Arbiter restart', { code = code })
  vim.schedule(function()
    if vim.v.exiting == vim.NIL then
      notify(text, vim.log.levels.ERROR)
    end
  end)
end

local function stop()
  for _, client in ipairs(vim.lsp.get_clients({ name = 'arbiter' })) do
    retired[client.id] = true
    -- By force, since a server that needs a restart may not answer.
    client:stop(true)
    vim.wait(STOP_TIMEOUT_MS, function()
      return vim.lsp.get_client_by_id(client.id) == nil
    end, 10)
  end
end

--- Stops the server, and starts it for the open buffers if there is a program.
local function start_afresh()
  stop()
  if not program.find() then
    return
  end
  local config = vim.deepcopy(vim.lsp.config.arbiter)
  config.root_dir = nil
  for _, bufnr in ipairs(vim.api.nvim_list_bufs()) do
    local is_file = vim.api.nvim_buf_is_loaded(bufnr) and vim.bo[bufnr].buftype == ''
    if is_file and vim.list_contains(config.filetypes, vim.bo[bufnr].filetype) then
      vim.lsp.start(config, { bufnr = bufnr, reuse_client = config.reuse_client })
    end
  end
end

--- Builds the program where that is needed, or says that it is missing.
local function provide_program()
  provided = true
  if program.needs_build() then
    local had_program = program.find() ~= nil
    build.start(function()
      if not had_program then
        vim.iter(vim.api.nvim_list_bufs()):each(require('arbiter.text.encoding').read_again_if_guessed)
      end
      start_afresh()
    end)
  elseif not program.find() then
    notify(program.advice(), vim.log.levels.ERROR)
  end
end

--- Markdown mostly holds no games, and then is worth neither a build nor a complaint.
---@param bufnr integer
---@return boolean
local function holds_games(bufnr)
  local fence = vim.regex([[\v\c(```|\~\~\~)\s*(pgn|chess|toguz|aether)]])
  return vim.bo[bufnr].filetype ~= 'markdown'
    or vim.iter(vim.api.nvim_buf_get_lines(bufnr, 0, -1, true)):any(function(line)
      return fence:match_str(line) ~= nil
    end)
end

--- Calls `start` if there is a program. An outdated build serves until the new one is ready.
---@param bufnr integer
---@param start fun()
function M.start_if_found(bufnr, start)
  -- Later, since lazy.nvim applies the options after it has loaded the plugin, and since the message about the opened
  -- file would hide ours.
  vim.schedule(function()
    if not vim.api.nvim_buf_is_loaded(bufnr) then
      return
    end
    if not provided and holds_games(bufnr) then
      provide_program()
    end
    if program.find() then
      start()
    end
  end)
end

function M.restart()
  provide_program()
  start_afresh()
end

--- Merges settings into those of the running server and of all later ones.
---@param settings table
function M.change_settings(settings)
  vim.lsp.config('arbiter', { settings = { arbiter = settings } })
  local client = M.client()
  if client then
    client.settings = vim.lsp.config.arbiter.settings
    client:notify('workspace/didChangeConfiguration', { settings = client.settings })
    language.fetch(client)
    vim.api.nvim_exec_autocmds('User', { pattern = 'ArbiterSettingsChanged', modeline = false })
  end
end

---@param path string
function M.notify_file_changed(path)
  local client = M.client()
  if client then
    local change = { uri = vim.uri_from_fname(path), type = vim.lsp.protocol.FileChangeType.Changed }
    client:notify('workspace/didChangeWatchedFiles', { changes = { change } })
  end
end

return M
