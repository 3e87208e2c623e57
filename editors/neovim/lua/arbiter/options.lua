---@class arbiter.Options
---@field path? string The arbiter program
---@field settings? table The server's settings, as in |arbiter-settings|
---@field completion? boolean Neovim's own completion menu. By default on, unless a completion plugin is loaded
---@field inlay_hints? boolean
---@field keymaps? boolean The motions ]m, [m, ]M, [M, ]v and [v

local M = {}

---@type arbiter.Options
M.current = { inlay_hints = true, keymaps = true }

local types = {
  path = 'string',
  settings = 'table',
  completion = 'boolean',
  inlay_hints = 'boolean',
  keymaps = 'boolean',
}

---@param options arbiter.Options
function M.merge(options)
  for name, value in pairs(options) do
    if not types[name] then
      error(('Arbiter has no option "%s". See :help arbiter-setup'):format(name), 0)
    end
    vim.validate(name, value, types[name])
  end
  M.current = vim.tbl_extend('force', M.current, options)
end

return M
