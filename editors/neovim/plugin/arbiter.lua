if vim.g.loaded_arbiter then
  return
end
vim.g.loaded_arbiter = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('Arbiter needs Neovim 0.11 or later', vim.log.levels.ERROR)
  return
end

-- Not in ftdetect/: that has been read by the time the shim at the repository's root adds this folder.
vim.filetype.add({ extension = { pgn = 'pgn', chess = 'pgn', toguz = 'toguz', tgk = 'toguz', aether = 'aether' } })

vim.api.nvim_create_user_command('Arbiter', function(command)
  require('arbiter.commands.subcommands').run(command.args)
end, {
  nargs = '?',
  bar = true,
  desc = 'Show the board, or control the Arbiter server',
  complete = function(prefix)
    return require('arbiter.commands.subcommands').complete(prefix)
  end,
})

require('arbiter.text.motions').define_plugs()
require('arbiter.text.highlights').define()

local group = vim.api.nvim_create_augroup('arbiter', {})
vim.api.nvim_create_autocmd('ColorScheme', { group = group, callback = require('arbiter.text.highlights').define })

-- Not the config's on_attach, which a user's own would replace.
---@param name string
---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args, client: vim.lsp.Client)
local function on_server_event(name, callback)
  vim.api.nvim_create_autocmd(name, {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == 'arbiter' then
        callback(event, client)
      end
    end,
  })
end

on_server_event('LspAttach', function(event, client)
  require('arbiter.language').fetch_once(client)
  require('arbiter.buffer').prepare(client, event.buf)
end)

on_server_event('LspRequest', function(event)
  require('arbiter.text.marks').keep_through_formatting(event)
end)

on_server_event('LspProgress', function(event)
  require('arbiter.progress').follow(event.data.params)
end)

vim.api.nvim_create_autocmd('BufReadPre', {
  group = group,
  callback = function(event)
    require('arbiter.text.encoding').prepare_read(event.buf, event.match)
  end,
})

-- Some file systems, such as those of a network, cannot be watched.
vim.api.nvim_create_autocmd('BufWritePost', {
  group = group,
  pattern = 'arbiter.json',
  callback = function(event)
    require('arbiter.server').notify_file_changed(event.match)
  end,
})

-- Not a mapping of `grr`, so that a user's own key for references gets the same list.
vim.api.nvim_create_autocmd('FileType', {
  group = group,
  pattern = 'qf',
  -- Scheduled, since a list cannot be changed while it is being drawn.
  callback = vim.schedule_wrap(function(event)
    require('arbiter.text.references').name_games(event.buf)
  end),
})

vim.lsp.enable('arbiter')
require('arbiter.late_load').catch_up()
