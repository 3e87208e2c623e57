local GAME = '1. 76(10) {} 22(10)\n2. 43(22) *'
local QUICK = { settings = { review = { moveTime = 20 } } }
local TEXT = 'table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\\n")'

--- Has Neovim type into the first comment at the worst moment: when the server's edit has just arrived.
local OVERTAKE = [[
  local handlers = vim.lsp.get_clients({ name = 'arbiter' })[1].handlers
  local apply = handlers['workspace/applyEdit']
  handlers['workspace/applyEdit'] = function(...)
    if overtakings > 0 then
      overtakings = overtakings - 1
      local column = vim.fn.getline(1):find('{w*}')
      vim.api.nvim_buf_set_text(0, 0, column, 0, column, { 'w' })
    end
    return apply(...)
  end]]

---@param editor test.Editor
---@param round integer
---@param typed string
local function expect_reviewed(editor, round, typed)
  editor:expect(round, '#notified')
  editor:expect('Arbiter: South: ', 'notified[#notified]:sub(1, 16)')
  editor:expect_in('0', '[%review summary')
  local words = editor:lua('return ' .. TEXT):gsub('%s+%b()', ''):gsub('%s*{%[%%.-}', ''):gsub(' %$%d', '')
  assert(words:gsub('%s', ' ') == GAME:gsub('{}', '{' .. typed .. '}'):gsub('%s', ' '), words)
  editor:expect_errors(0)
end

return function(test)
  test('keeps what is typed during a review, and the review', function(editor)
    editor:open('game.toguz', GAME, QUICK)
    for round = 1, 11 do
      editor:lua('vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(..., "\\n"))', GAME)
      editor:keys('gg0f}:Arbiter review<CR>i')
      local typed = ('abcdefgh'):rep(2)
      for letter in typed:gmatch('.') do
        editor:keys(letter)
        vim.wait(round * 10)
      end
      editor:keys('<Esc>')
      expect_reviewed(editor, round, typed)
    end
  end)

  test('writes a review again each time that a key overtakes its edit', function(editor)
    editor:open('game.toguz', GAME, QUICK)
    editor:lua('overtakings = 3' .. OVERTAKE)
    editor:keys(':Arbiter review<CR>')
    expect_reviewed(editor, 1, 'www')
  end)

  test('completes a move in its place after a review has arrived under the open menu', function(editor)
    editor:open('game.toguz', '1. 76(10) 22(10) 2. ', { settings = { review = { moveTime = 300 } } })
    editor:keys(':Arbiter review<CR>A<C-x><C-o>')
    editor:expect(1, 'vim.fn.pumvisible()')
    editor:expect_in('0', '[%review summary')
    local reviewed = editor:lua('return ' .. TEXT)
    editor:expect(0, 'vim.fn.pumvisible()')
    editor:keys('43(22)<Esc>')
    editor:expect_text(reviewed .. '43(22)')
  end)

  test('shows the reason that a review gives, with the board where it was', function(editor)
    editor:open('game.toguz', '1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25 *')
    editor:keys(':Arbiter board<CR>gg0/12(24<CR>:Arbiter review<CR>')
    editor:expect(1, '#notified')
    local board = 'table.concat(vim.fn.getbufline("arbiter://board", 1, "$"), "\\n")'
    editor:expect('12(24)?? lets South make a tuzdyk in N8', board .. ':match("12%(24%)%?%? lets [%w ]+")')
    editor:keys('K')
    local hover = 'table.concat(vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview or -1), 1, "$"))'
    editor:expect('lets South make a tuzdyk', hover .. ':match("lets South make a tuzdyk")')
    local groups = 'vim.inspect(vim.inspect_pos(0, 0, (vim.fn.getline(1):find("%%eval"))).semantic_tokens)'
    editor:expect('@lsp.mod.command', groups .. ':match("@lsp%.mod%.command")')
    editor:expect('NonText', 'vim.fn.synIDattr(vim.fn.synIDtrans(vim.fn.hlID("@lsp.mod.command.toguz")), "name")')
  end)

  for _, option in ipairs({ 'readonly', 'nomodifiable' }) do
    test('writes no review into a buffer that is ' .. option, function(editor)
      editor:open('game.toguz', GAME, QUICK)
      editor:keys(':set ' .. option .. '<CR>:Arbiter review<CR>')
      editor:expect_notified('This game is left as it is: the editor refused the edit. This file is read-only.')
      editor:expect_text(GAME)
    end)
  end
end
