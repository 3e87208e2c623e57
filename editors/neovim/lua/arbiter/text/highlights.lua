local M = {}

--- The server's standard token types, such as `comment`, have their links from Neovim.
local groups = {
  ArbiterFirstMove = { link = 'Title' },
  ArbiterSecondMove = { link = 'Function' },
  ArbiterVariation = { italic = true },
  ArbiterVoidMove = { strikethrough = true },
  ArbiterUnjudged = { link = 'Comment' },
  ArbiterCommand = { link = 'NonText' },
  ArbiterCurrentMove = { link = 'LspReferenceText' },
  ArbiterBoardTitle = { link = 'Title' },
  ArbiterBoardComment = { link = 'String' },
  ArbiterBoardEvaluation = { link = 'Function' },
  ArbiterBoardPosition = { link = 'Comment' },

  ['@lsp.type.firstMove'] = { link = 'ArbiterFirstMove' },
  ['@lsp.type.secondMove'] = { link = 'ArbiterSecondMove' },
  ['@lsp.mod.variation'] = { link = 'ArbiterVariation' },
  ['@lsp.mod.unjudged'] = { link = 'ArbiterUnjudged' },
  ['@lsp.mod.command'] = { link = 'ArbiterCommand' },
  ['@lsp.typemod.firstMove.deprecated'] = { link = 'ArbiterVoidMove' },
  ['@lsp.typemod.secondMove.deprecated'] = { link = 'ArbiterVoidMove' },
}

function M.define()
  for name, look in pairs(groups) do
    vim.api.nvim_set_hl(0, name, vim.tbl_extend('error', look, { default = true }))
  end
end

return M
