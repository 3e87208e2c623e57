---@param message string
---@param level? integer One of vim.log.levels, INFO by default
return function(message, level)
  vim.notify('Arbiter: ' .. message, level or vim.log.levels.INFO)
end
