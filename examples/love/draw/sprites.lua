-- The pixel art: a letter a pixel, and 16 pixels a tile. Returns the images by name.
local INKS = {
  k = 0x15121f, w = 0xf2f0e6, s = 0xf2c29b, r = 0xe0433f, R = 0x9c2740, y = 0xffd860, o = 0xf28c33,
  g = 0x93c46b, G = 0x5a8a52, p = 0xa678d9, P = 0x63409c, b = 0xa9744a, B = 0x66432f,
  c = 0xa8f0f2, C = 0x54aed6, a = 0xb4b8c8, A = 0x747a94, t = 0xd1926b, T = 0xa2644f,
}

local ART = {
  player = [[
    ....rrr..... ...rrrrr.... ..rrrrrrr... ..rrsssss... ..rrsksks... ..Rrsssss... ...RRrrr..B.
    ..Rrrrrrrsyy .RRrrrrrr.yw .RRryyrrr.yy .RRrrrrrr... .RRRRrrrR... ...BB.BB....]],
  ghoul = [[
    ..ggggg... .ggggggg.. .Gggyggy.. .Ggggggg.. .GGgkwkg.. ..GGggg... .BBbbbgggg .BBbbbb..G
    .BBbbbGG.. .BBbBbb... ..G.B.G... ..GG..GG..]],
  bat = [[
    p....p.p....p pp...ppp...pp pPp.pypyp.pPp pPPpppppppPPp .PPPPwpwPPPP. .P.P.ppp.P.P.
    ......P......]],
  wolf = [[
    ...........A.A.. A..........aaa.. aA........aaaaa. .aA.AAAAAAaaraaa ..aaaaaaaaaaaaak
    ...aaaaaaaawwww. ...AaaaaaawwA... ...AaAAAAaaw.... ...Aa.A..Aa..... ...a..A..A.a....]],
  archer = [[
    ...oooo..... ..oooooo.b.. ..owwwww..b. ..owkwkw..ab ..oowwww..ab ...owkw...ab ..ooaaawwwab
    ..oowaw...ab ..ooaaa...b. ..o.w.w..b.. ....w.w..... ....ww.ww...]],
  boar = [[
    ....k.k.k.k...... ...kBkBkBkBk.B... ..BBBBBBBBBBBBB.. TBBbbbbbbbbBbbbB. .Bbbbbbbbbbbbrbb.
    .Bbbbbbbbbbbbbbtt .BbbbbbbbbbBbwbtt .BBbbbbbbbBBBww.. ..BBBBBBBBBBB.... ..BB.B...BB.B....
    ..kk.k...kk.k....]],
  arrow = "ww......w. .wyyyyywww ww......w.",
  wraith = [[
    ...cccc... ..cwwwwc.. .cwwwwwwc. .cwwkwwkc. .cwwkwwkc. .ccwwwwwc. cccwwkkccc Ccccwkkc.c
    .Ccccccc.. .CCccccC.. CCCcCCcC.. C..CC.C...]],
  ogre = [[
    ......w......w....... ......wttttttw....BB. ......tttttttt...BbbB .....TtkkttkktT..BbbB
    .....TtyrttyrtT..abba .....TttttttttT..BbbB ...TTTtwkkkkwtTT.BbbB .TTttTTttttttTtttTbB.
    TTttttTTTTTTTttttTbB. TtttTttttttttttTttbB. TttTTttttttttttTTttt. TttTTtttttttttttTttt.
    TttTTttttttTtttt..B.. ttt.TTttttttttTT..B.. ttt.BBBBByyBBBBB..... ....BbbbbbbbbbbB.....
    ....BbbBbbbbBbbB..... ....TTtB.bb.BtTT..... ....TTt......tTT..... ...TTtt......ttTT....]],
  gem = "..c.. .cwc. ccccC .cCC. ..C..",
  rich_gem = "...y... ..ywy.. .ywyyo. yyyyyoo .yyyoo. ..yoo.. ...o...",
  wand = ".....y.. ....ywy. .....y.y ....b... ...b..y. ..b..... .B...... B.......",
  scythe = "..aaaaab .awwwwab aw....b. w....b.. ....b... ...b.... ..B..... .B......",
  embers = "...o... ..oo... ..oyo.o .ooyoo. ooyyyoo oyywyyo oywwwyo .oyyyo.",
  bell = "...yy... ..ywyo.. .ywyyyo. .yyyyyo. .yyyyyo. yyyyyyoo oooooooo ...bb...",
  frost = "...c... .c.c.c. ..cwc.. ccwwwcc ..cwc.. .c.c.c. ...c...",
  boots = ".aaaa... .bbbB... .bbbB... .bbbB... .bbbbbb. .bbbbbbb .BBBBBBB",
  lodestone = ".rrrrrr. rrrRRrrr rrR..Rrr rr....rr rr....rr ww....ww aa....aa",
  heart = ".rr.rr. rwrrrrr rrrrrrR rrrrrrR .rrrrR. ..rrR.. ...R...",
}

---@param art string rows, with spaces between
---@return table image with a dark outline
local function paint(art)
  local rows = {}
  for row in art:gmatch("%S+") do rows[#rows + 1] = row end
  local function ink_at(x, y) return x > 0 and rows[y] and INKS[rows[y]:sub(x, x)] end
  local pixels = love.image.newImageData(#rows[1] + 2, #rows + 2)
  pixels:mapPixel(function(x, y)
    local is_edge = ink_at(x - 1, y) or ink_at(x + 1, y) or ink_at(x, y - 1) or ink_at(x, y + 1)
    local ink = ink_at(x, y) or (is_edge and INKS.k)
    if not ink then return 0, 0, 0, 0 end
    return bit.rshift(ink, 16) / 255, bit.rshift(ink, 8) % 256 / 255, ink % 256 / 255, 1
  end)
  local image = love.graphics.newImage(pixels)
  image:setFilter("nearest")
  return image
end

local sprites = {}
for name, art in pairs(ART) do sprites[name] = paint(art) end
return sprites
