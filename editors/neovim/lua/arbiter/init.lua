local M = {}

--- Changes the options. The plugin works without this call. Server settings apply at once.
---@param options? arbiter.Options
function M.setup(options)
  options = options or {}
  require('arbiter.options').merge(options)
  if options.settings then
    require('arbiter.server').change_settings(options.settings)
  end
end

return M
