local server = require('arbiter.server')

---@type vim.lsp.Config
return {
  cmd = server.spawn,
  filetypes = { 'pgn', 'toguz', 'aether', 'markdown' },
  settings = { arbiter = { clientCommands = true } },
  commands = require('arbiter.commands.client_commands'),
  capabilities = { workspace = { workspaceEdit = { documentChanges = true } } },
  handlers = {
    ['window/showMessage'] = server.show_message,
    ['workspace/applyEdit'] = require('arbiter.text.server_edits').apply,
  },
  on_exit = server.on_exit,

  before_init = function(params, config)
    params.locale = require('arbiter.language').tag(vim.v.lang)
    params.initializationOptions = config.settings.arbiter
  end,

  -- The server finds each file's arbiter.json itself, so it needs no root and one process serves all buffers.
  root_dir = server.start_if_found,
  reuse_client = function(client)
    return client.name == 'arbiter' and not client:is_stopped()
  end,
}
