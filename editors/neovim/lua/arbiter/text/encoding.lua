-- Reads a record in the encoding that `arbiter encoding` names.
local M = {}

local TIMEOUT_MS = 5000
local default_list = vim.api.nvim_get_option_info2('fileencodings', {}).default
local is_record = { pgn = true, toguz = true, aether = true }
--- glibc's iconv knows the Kazakh code page only by its older name.
local iconv_names = { ['kz-1048'] = 'rk1048', kz1048 = 'rk1048' }

local guesses = vim.api.nvim_create_namespace('arbiter.encoding')

--- What the plugin has put in 'fileencodings' for one read.
---@type string?
local own_list

local function restore_list()
  if vim.o.fileencodings == own_list then
    vim.o.fileencodings = default_list
  end
  own_list = nil
end

---@param path string
---@return string? name Nil where the program is missing or fails, which the server's start reports
---@return string? guess The information that names a guessed code page
local function encoding_of(path)
  local program = require('arbiter.install.program').find()
  local ran, result = pcall(function()
    return program and vim.system({ program, 'encoding', path }, { text = true }):wait(TIMEOUT_MS)
  end)
  if ran and result and result.code == 0 then
    return result.stdout:match('^([^%s,]+)\n$'), result.stderr:match('%[guessed%-encoding%]: ([^\n]*)')
  end
end

--- The file type of a record, by its name.
---@param path string
---@return string?
function M.record_type(path)
  local filetype = path ~= '' and vim.filetype.match({ filename = path }) or nil
  return is_record[filetype] and filetype or nil
end

---@param path string
---@return string? name Nil where Neovim's own choice holds
---@return string? guess
local function encoding_to_use(path)
  restore_list()
  if vim.o.fileencodings ~= default_list or not M.record_type(path) then
    return nil
  end
  local encoding, guess = encoding_of(path)
  return encoding ~= 'utf-8' and encoding or nil, guess
end

---@param bufnr integer
---@param guess string?
local function show_guess(bufnr, guess)
  if guess and vim.v.cmdarg == '' then
    local note = { lnum = 0, col = 0, message = guess, source = 'arbiter', code = 'guessed-encoding' }
    note.severity = vim.diagnostic.severity.INFO
    vim.diagnostic.set(guesses, bufnr, { note })
  end
end

--- For a record that was read before the plugin or the program was there. Latin-1 is Neovim's last resort.
---@param bufnr integer
function M.read_again_if_guessed(bufnr)
  local options, path = vim.bo[bufnr], vim.api.nvim_buf_get_name(bufnr)
  if options.fileencoding == 'latin1' and not options.modified and encoding_to_use(path) then
    vim.api.nvim_buf_call(bufnr, function()
      vim.cmd('silent edit')
    end)
  end
end

--- Sets 'fileencodings' for the read that is about to start. `:edit ++enc=…` overrides that option by itself.
---@param bufnr integer
---@param path string
function M.prepare_read(bufnr, path)
  local encoding, guess = encoding_to_use(path)
  vim.diagnostic.reset(guesses, bufnr)
  if not encoding then
    return
  end
  -- Where the conversion fails, latin1 at least keeps every byte.
  own_list = ('ucs-bom,%s,latin1'):format(iconv_names[encoding] or encoding)
  vim.o.fileencodings = own_list
  -- The option is global, so it goes back before the next file is read. A read that fails has no BufReadPost.
  vim.api.nvim_create_autocmd('BufReadPost', {
    buffer = bufnr,
    once = true,
    callback = function()
      restore_list()
      show_guess(bufnr, guess)
    end,
  })
  vim.schedule(restore_list)
end

return M
