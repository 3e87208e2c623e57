local server = require('arbiter.server')

---@type vim.lsp.Config
return {
  cmd = server.spawn,
  filetypes = { 'pgn', 'toguz', 'aether', 'markdown' },
  settings = { arbiter = { clientCommands = true } },
  commands = require('arbiter.client_commands'),
  handlers = { ['window/showMessage'] = server.show_message },
  on_exit = server.on_exit,

  before_init = function(params, config)
    params.initializationOptions = config.settings.arbiter
  end,

  -- The server finds each file's arbiter.json itself, so it needs no root and one process serves all buffers.
  root_dir = function(bufnr, start)
    if server.can_start(bufnr) then
      start(nil)
    end
  end,
  reuse_client = function(client)
    return client.name == 'arbiter' and not client:is_stopped()
  end,
}
