local repository = require('repository')

local arbiter = vim.fn.fnamemodify(vim.env.ARBITER_SERVER, ':p')
local tests = vim.env.ARBITER_CHECKOUT .. '/editors/neovim/test'
--- The name Иванов in Windows-1251.
local RUSSIAN_GAME = '[White "\200\226\224\237\238\226"]\n[Black "\207\229\242\240\238\226"]\n\n1. Ke3 *'
local PROGRAM_IN_USE = 'require("arbiter.install.program").find()'

--- Starts with an init file, in which URL stands for the repository's.
local function launch_with_init(editor, init, ...)
  local file = editor:write('init.lua', (init:gsub('URL', repository.create(editor))))
  -- --clean takes the user's own folder out of 'packpath'.
  editor:launch({ '--cmd', 'set packpath^=$XDG_DATA_HOME/nvim/site', '-u', file, ... }, repository.environment(editor))
end

local function clone(editor)
  repository.git(editor.folder, 'clone', repository.create(editor), 'the clone')
  return editor.folder .. '/the clone'
end

local function launch_from_clone(editor, ...)
  local add = 'lua vim.opt.runtimepath:prepend(vim.env.FOLDER .. "/the clone")'
  editor:launch({ '--cmd', add, ... }, repository.environment(editor))
end

local function put_on_path(editor)
  vim.fn.mkdir(editor.folder .. '/bin', 'p')
  vim.uv.fs_symlink(arbiter, editor.folder .. '/bin/arbiter')
end

local function expect_builds(editor, count)
  editor:expect(count, 'vim.fn.filereadable("builds") == 1 and #vim.fn.readfile("builds") or 0')
end

local function expect_no_build(editor)
  editor:expect({}, 'notified')
  expect_builds(editor, 0)
end

return function(test)
  test('installs with vim.pack, builds once in the background, and starts for all open files', function(editor)
    if not vim.pack then
      return 'vim.pack needs Neovim 0.12'
    end
    local init = [[
      vim.pack.add({ { src = 'URL', name = 'arbiter' } }, { confirm = false })
      require('arbiter').setup({ settings = { inlayHints = { material = false } } })]]
    launch_with_init(editor, init, '-o', editor:write('a.pgn', RUSSIAN_GAME), editor:write('b.toguz', '1. 77 *'))
    expect_builds(editor, 1)
    editor:keys('<C-w>wA {typed meanwhile}<Esc>')
    editor:expect_text('1. 77 * {typed meanwhile}')
    editor:write('go', '')
    editor:expect_errors(1)
    editor:keys('<C-w>w')
    editor:expect_errors(1)
    editor:expect_in('0', 'Иванов')
    editor:expect(false, 'vim.lsp.get_clients()[1].settings.arbiter.inlayHints.material')
    expect_builds(editor, 1)
    editor:keys(':help arbiter-build<CR>')
    editor:expect('help', 'vim.bo.filetype')
  end)

  for name, laziness in pairs({
    ['at the start'] = '',
    ['by file type'] = [[
      ft = { 'pgn', 'toguz', 'aether', 'markdown' },
      init = function()
        vim.filetype.add({ extension = { pgn = 'pgn', chess = 'pgn', toguz = 'toguz', aether = 'aether' } })
      end,]],
  }) do
    test('takes opts from an imitation of lazy.nvim that loads it ' .. name, function(editor)
      local init = [[dofile(%q)({ url = 'URL', name = 'arbiter', opts = { path = vim.env.ARBITER_SERVER }, %s })]]
      init = init:format(tests .. '/lazy_imitation.lua', laziness)
      launch_with_init(editor, init, editor:write('a.pgn', RUSSIAN_GAME))
      editor:expect_in('0', 'Иванов')
      editor:expect_errors(1)
      editor:expect(1, '#vim.lsp.get_clients()')
      expect_no_build(editor)
    end)
  end

  test('serves a file that was opened before the plugin was added', function(editor)
    local folder = clone(editor)
    put_on_path(editor)
    editor:launch({ editor:write('a.toguz', '1. 77 *') }, repository.environment(editor))
    editor:expect(1, 'vim.v.vim_did_enter')
    editor:lua('vim.opt.runtimepath:append(...); require("arbiter").setup()', folder)
    editor:expect_errors(1)
  end)

  test("uses the program on PATH without a build, but prefers the clone's", function(editor)
    local folder = clone(editor)
    put_on_path(editor)
    launch_from_clone(editor, editor:write('a.pgn', '1. Ke3 *'))
    editor:expect_errors(1)
    expect_no_build(editor)
    vim.fn.mkdir(folder .. '/build')
    vim.uv.fs_symlink(arbiter, folder .. '/build/arbiter')
    editor:expect(folder .. '/build/arbiter', PROGRAM_IN_USE)
  end)

  test('builds for Markdown only if it holds a game, and shows the progress', function(editor)
    clone(editor)
    launch_from_clone(editor, editor:write('prose.md', '```sh\nls\n```'))
    editor:lua('vim.wait(100); vim.api.nvim_echo = function(chunks) echoed = chunks[1][1] end')
    expect_no_build(editor)
    editor:lua('vim.cmd.edit(...)', editor:write('game.md', '```pgn\n1. Ke3\n```'))
    editor:expect('Arbiter: Building the server: step 3 of 49', 'echoed')
    editor:write('go', '')
    editor:expect_errors(1)
  end)

  test('says why a build failed, and tries again only when asked', function(editor)
    clone(editor)
    local fail = editor:write('fail', '')
    launch_from_clone(editor, editor:write('a.pgn', '1. Ke3 *'))
    editor:expect_notified('could not be built: could not install packages')
    editor:keys(':edit b.pgn<CR>:Arbiter log<CR>')
    editor:expect_in('0', 'sudo: a password is required')
    editor:expect(2, '#notified')
    os.remove(fail)
    editor:write('go', '')
    editor:keys(':close | edit a.pgn | Arbiter restart<CR>')
    editor:expect_errors(1)
    expect_builds(editor, 2)
  end)

  test('tells of the build when asked for a review, follows its log, and stops it', function(editor)
    local folder = clone(editor)
    launch_from_clone(editor, editor:write('a.pgn', '1. Ke3 *'))
    expect_builds(editor, 1)
    editor:keys(':Arbiter review<CR>')
    editor:expect('Building the server in the background', '(notified[2] or ""):match("Building.*")')
    editor:keys(':Arbiter log<CR>')
    editor:expect_in('0', '[3/49]')
    vim.fn.writefile({ '[4/49] Linking' }, folder .. '/build/neovim.log', 'a')
    editor:expect('[4/49] Linking', 'vim.api.nvim_get_current_line()')
    local pid = tonumber(vim.fn.readfile(folder .. '/build/neovim.pid')[1])
    editor:keys(':close | Arbiter cancel<CR>')
    editor:expect_notified('The build is stopped')
    assert(vim.uv.kill(pid, 0) ~= 0, 'the build goes on')
    editor:write('go', '')
    editor:keys(':Arbiter restart<CR>')
    editor:expect_errors(1)
    expect_builds(editor, 2)
  end)

  test('builds again after an update, while the old program serves', function(editor)
    local folder, game = clone(editor), editor:write('a.pgn', '1. Ke3 *')
    local go = editor:write('go', '')
    local function open_game()
      editor:quit()
      launch_from_clone(editor, game)
      editor:expect_errors(1)
    end
    open_game()
    open_game()
    editor:expect({}, 'notified')

    repository.git(editor.folder .. '/origin', 'commit', '--allow-empty', '-m', 'Second')
    repository.git(folder, 'pull')
    os.remove(go)
    open_game()
    expect_builds(editor, 2)
    editor:write('go', '')
    editor:expect(2, 'vim.lsp.get_clients({ bufnr = 0 })[1].id')
    editor:expect_errors(1)
    open_game()
    editor:expect({}, 'notified')
  end)

  test('follows the build of a Neovim that has quit', function(editor)
    clone(editor)
    local game = editor:write('a.pgn', '1. Ke3 *')
    launch_from_clone(editor, game)
    expect_builds(editor, 1)
    editor:quit()
    launch_from_clone(editor, '--cmd', 'lua vim.api.nvim_echo = function() echoed = true end', game)
    editor:expect(true, 'echoed')
    expect_builds(editor, 1)
    editor:write('go', '')
    editor:expect_errors(1)
  end)

  test('on Windows, names the package and then finds arbiter.exe', function(editor)
    clone(editor)
    local fake = 'lua local has = vim.fn.has; function vim.fn.has(what) return what == "win32" and 1 or has(what) end'
    launch_from_clone(editor, '--cmd', fake, editor:write('a.pgn', '1. Ke3 *'))
    editor:expect_notified('windows-x64.zip')
    expect_builds(editor, 0)
    vim.uv.fs_symlink(arbiter, editor.folder .. '/bin/arbiter.exe')
    editor:expect(editor.folder .. '/bin/arbiter.exe', PROGRAM_IN_USE)
  end)

  test('works as the packages install it', function(editor)
    local pack = editor.folder .. '/site/pack/arbiter/start/arbiter'
    vim.fn.mkdir(pack, 'p')
    for _, part in ipairs({ 'doc', 'lsp', 'lua', 'plugin' }) do
      vim.system({ 'cp', '-R', tests .. '/../' .. part, pack }):wait()
    end
    local arguments = { '--cmd', 'set packpath^=site', '--cmd', 'lua require("arbiter").setup({ settings = {} })' }
    editor:launch(vim.list_extend(arguments, { editor:write('a.pgn', '1. Ke3 *') }), repository.environment(editor))
    editor:expect_notified('Put arbiter on PATH')
    put_on_path(editor)
    editor:keys(':Arbiter restart<CR>')
    editor:expect_errors(1)
  end)
end
