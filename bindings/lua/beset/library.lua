-- Finds and opens the shared library. Returns its FFI namespace.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local generated = require(folder .. "generated") ---@module "beset.generated"

local file_names = { Windows = { "beset.dll", "libbeset.dll" }, OSX = { "libbeset.dylib" } }

---@return string[]
local function folders_to_search()
  local here = debug.getinfo(1, "S").source:match("^@(.*[/\\])") or "./"
  local folders = { here }
  local files = package.loaded["love.filesystem"]
  if files then -- its paths are inside the game, which may be an archive
    folders = { files.getSource() .. "/" .. here, files.getSourceBaseDirectory() .. "/", here }
  end
  for path in package.cpath:gmatch("([^;?]*)%?[^;]*") do
    folders[#folders + 1] = path
  end
  return folders
end

---@return string[]
local function paths_to_try()
  local chosen = os.getenv("BESET_LIBRARY")
  if chosen and chosen ~= "" then return { chosen } end
  local paths = {}
  for _, place in ipairs(folders_to_search()) do
    for _, name in ipairs(file_names[ffi.os] or { "libbeset.so" }) do
      paths[#paths + 1] = place .. name
    end
  end
  paths[#paths + 1] = "beset" -- wherever the system looks
  return paths
end

---@param path string
---@return ffi.namespace*
local function open(path)
  local library = ffi.load(path)
  local version = ffi.string(library.beset_version())
  local major, minor = version:match("^(%d+)%.(%d+)")
  local least_major, least_minor = generated.macros.VERSION_MAJOR, generated.macros.VERSION_MINOR
  if major * 1000 + minor < least_major * 1000 + least_minor then
    error(("%s is Beset %s, and this module needs %d.%d or later")
      :format(path, version, least_major, least_minor), 0)
  end
  return library
end

-- A second copy of this folder may have declared them already.
if not pcall(ffi.typeof, "beset_world_def") then ffi.cdef(generated.declarations) end

local failures = {}
for _, path in ipairs(paths_to_try()) do
  local is_open, library = pcall(open, path)
  if is_open then return library end
  failures[#failures + 1] = tostring(library):gsub("^.-%.lua:%d+: ", "")
end
error("Beset's shared library was not found. Put it in the folder of the beset module, or set "
  .. "BESET_LIBRARY to its path. Tried:\n  " .. table.concat(failures, "\n  "), 0)
