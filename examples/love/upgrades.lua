-- What a new level offers.
local upgrades = {}

---@alias Upgrade { name: string, title: string, text: string, most: number }

---@type Upgrade[]
upgrades.all = {
  { name = "wand", title = "Wand", most = 5, text = "More bolts, which pierce more enemies." },
  { name = "scythe", title = "Scythe", most = 5, text = "A wide cut that hurls enemies back." },
  { name = "embers", title = "Embers", most = 5, text = "Flames that circle you and burn." },
  { name = "bell", title = "Bell", most = 5, text = "A toll that blasts and stuns the horde." },
  { name = "frost", title = "Frost", most = 5, text = "A chill that slows all who come near." },
  { name = "boots", title = "Boots", most = 3, text = "Walk faster." },
  { name = "lodestone", title = "Lodestone", most = 3, text = "Draw gems from further off." },
  { name = "heart", title = "Heart", most = math.huge,
    text = "Heal by 40, and raise your full health by 10." },
}

---Up to three that can still be raised.
---@param ranks table<string, integer>
---@return Upgrade[]
function upgrades.offer(ranks)
  local open = {}
  for _, upgrade in ipairs(upgrades.all) do
    if (ranks[upgrade.name] or 0) < upgrade.most then
      table.insert(open, math.random(#open + 1), upgrade)
    end
  end
  return { open[1], open[2], open[3] }
end

return upgrades
