local IVANOV = '\200\226\224\237\238\226'

---@param name string
local function game(name)
  return ('[White "%s"]\n\n1. d4'):format(name)
end

--- The only name that is not ASCII comes at the very end.
---@param name string
local function long_file(name)
  return ('[White "Smith"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n'):rep(2000) .. game(name)
end

---@param editor test.Editor
---@param bytes string
local function expect_on_disk(editor, bytes)
  editor:expect(true, 'not vim.bo.modified')
  local file = assert(io.open(editor.folder .. '/game.pgn', 'rb'))
  local found = file:read('*a')
  file:close()
  assert(found == bytes, 'the file ends in ' .. vim.inspect(found:sub(-60)))
end

---@param editor test.Editor
---@param bytes string
---@param letters string
local function expect_round_trip(editor, bytes, letters)
  editor:open('game.pgn', bytes)
  editor:expect_in('0', game(letters))
  editor:lua('vim.cmd("normal! GA *"); vim.cmd("silent write")')
  expect_on_disk(editor, bytes .. ' *\n')
end

return function(test)
  test('opens and saves the encoding Windows-1251', function(editor)
    expect_round_trip(editor, long_file(IVANOV), 'Иванов')
  end)

  test('opens and saves the encoding Windows-1252', function(editor)
    expect_round_trip(editor, long_file('M\252ller \150 \138ulc'), 'Müller – Šulc')
  end)

  test('leaves the encoding UTF-8 as it is', function(editor)
    expect_round_trip(editor, long_file('Müller'), 'Müller')
  end)

  test('opens and saves the encoding that arbiter.json names', function(editor)
    editor:write('arbiter.json', '{"encoding": "windows-1250"}')
    expect_round_trip(editor, game('Dvo\248\225k'), 'Dvořák')
  end)

  test('opens and saves the encoding KZ-1048', function(editor)
    editor:write('arbiter.json', '{"encoding": "KZ-1048"}')
    expect_round_trip(editor, game('\141\224\233\240\224\242'), 'Қайрат')
  end)

  test('keeps an encoding that the user picks', function(editor)
    editor:open('game.pgn', game('Dvo\248\225k'))
    editor:lua('vim.cmd("silent edit ++enc=cp1250")')
    editor:expect_text(game('Dvořák'))
    editor:lua('vim.o.fileencodings = "utf-8,cp1257"; vim.cmd("silent edit")')
    editor:expect_text(game('Dvoųįk'))
  end)

  test("does not carry a record's encoding over to the next file", function(editor)
    editor:open('game.pgn', game(IVANOV))
    editor:lua('vim.cmd("silent edit"); vim.cmd("silent edit " .. ...)', editor:write('notes.txt', 'Müller'))
    editor:expect_text('Müller')
  end)

  test('names the encoding that it has guessed', function(editor)
    editor:open('game.pgn', game('Dvo\248\225k'))
    editor:expect('windows-1252, which reads "Dvoøák"', 'vim.diagnostic.get(0)[1].message:match("windows.*\\"")')
    editor:lua('vim.cmd("silent edit ++enc=cp1250")')
    editor:expect(0, '#vim.diagnostic.get(0)')
  end)

  test('keeps each byte of a file that mixes two encodings', function(editor)
    local mixed = game(IVANOV) .. ' *\n\n' .. game('Иванов Әлия')
    editor:open('game.pgn', mixed)
    editor:lua('vim.cmd("normal! GA *"); vim.cmd("silent write")')
    expect_on_disk(editor, mixed .. ' *\n')
  end)

  test('refuses to save a letter that the encoding cannot hold', function(editor)
    editor:open('game.pgn', game(IVANOV))
    editor:lua('vim.cmd("normal! GA {ü}")')
    assert(not editor:lua('return (pcall(vim.cmd, "silent write"))'), 'it was saved')
    editor:lua('vim.cmd("silent undo")')
    expect_on_disk(editor, game(IVANOV) .. '\n')
  end)
end
