"""Scenes of camp life, for any expedition. Each game adds its own, so that it has a hundred.

A note is a title and two short lines. It names nothing that a map shows, so it cannot be taken for a clue.
"""

# ruff: noqa: E501

from publisher.translation import N_

# fmt: off
CAMP_NOTES = (
    N_("The Last Biscuit\nIt has sat on the tin lid since Tuesday.\nWe are all being very polite about it."),
    N_("Soup Again\nThe cook says that tonight’s soup is a new recipe.\nIt is yesterday’s, served with more confidence."),
    N_("The Missing Spectacles\nWe searched the whole camp for the professor’s glasses.\nShe supervised, wearing them."),
    N_("A Letter from Home\nMy aunt asks whether we have found it yet.\nShe suggests looking where we last had it."),
    N_("Odd Socks\nI packed twelve socks, in six pairs.\nI now own eleven, and no two have ever met."),
    N_("The Snorer\nWe recorded a deep, strange call all night.\nThe pilot has asked us to wipe the tape."),
    N_("Short of Pencils\nMy pencil is now the length of a peanut.\nFrom here on, I shall think before I write."),
    N_("Birthday Cake\nNo flour, no eggs, no oven and no candles.\nWe agreed that it was the best rice we had ever had."),
    N_("The Folding Chair\nThe label promised that it would fold in a second.\nIt did, while I was sitting in it."),
    N_("Radio Silence\nAfter hours of tuning, a voice came through at last.\nIt wanted to sell us a new kitchen."),
    N_("Strong Coffee\nThe spoon stood up in the cup this morning.\nBy ten o’clock, so did all of us."),
    N_("The Chess Match\nWe lost the white queen, and used a sugar lump.\nThe guide has just stirred her into his tea."),
    N_("An Early Start\nWe all agreed to get up before dawn.\nNobody had thought to say on which day."),
    N_("The Grant Report\nThe museum wants ten pages on our progress.\nI have begun to practise very large handwriting."),
    N_("Tins Without Labels\nThe damp has taken the labels off our stores.\nSupper was peaches, with a sardine sauce."),
    N_("The Lucky Hat\nThe professor does not believe in luck.\nShe says that the hat works anyway."),
    N_("Washing Day\nWe hung out every shirt that we own.\nThe rain had been waiting for just that."),
    N_("A Vote Is Taken\nFive of us voted on what to do next.\nThere were six opinions."),
    N_("The Harmonica\nThe cook knows one tune, and part of another.\nWe have offered to do the washing-up for ever."),
    N_("Spare Batteries\nThe spare batteries are somewhere in the dark.\nTo find them, we need only a working torch."),
    N_("The Only Novel\nWe have all read the camp’s one detective story.\nIts last page was used to light the stove."),
    N_("A Good Knot\nThe guide taught me a knot that never slips.\nTomorrow he will teach me to get my boots off."),
    N_("Fresh Bread\nThe first loaf came out rather firm.\nIt is now holding down a corner of the map."),
    N_("The Visitor\nA reporter came to see our thrilling work.\nWe woke him gently when it was time to leave."),
    N_("Packing Light\nWe were each allowed one small luxury.\nNobody had asked how small a cello is."),
    N_("The Alarm Clock\nIt rings at any hour but the one we set.\nWe keep it for its sense of adventure."),
    N_("Ink Everywhere\nMy pen has leaked over a week of notes.\nThe professor calls it my clearest work so far."),
    N_("A Small Wager\nI bet my pudding that today would be the day.\nThe pilot has put on weight this month."),
    N_("The Tin Opener\nWe have two hundred tins, and had one opener.\nToday there are two searches going on."),
    N_("Team Photograph\nThe timer gave me ten seconds to join the others.\nIt is a fine picture of my back."),
    N_("The Haircut\nThe cook offered to trim my hair after lunch.\nI now know what the pudding bowl is for."),
    N_("A New Theory\nI woke at midnight with the answer, and wrote it down.\nThe note says “the other thing, but backwards”."),
    N_("Hiccups\nWe needed an hour of perfect silence.\nI should not have had the lemonade."),
    N_("The Inventory\nWe counted the stores twice, to be sure.\nThe second time, there was less chocolate."),
    N_("Weather Forecast\nThe barometer promises a fine day.\nThe guide’s knee disagrees, and has never been wrong."),
    N_("The Old Journal\nAn earlier expedition left us its diary.\nThey, too, had strong feelings about the soup."),
    N_("Mending\nMy trousers are now more patch than trouser.\nThe professor asks if they count as a new pair."),
    N_("The Speech\nI have written what to say when we find it.\nI expect that I shall just point and squeak."),
    N_("Day of Rest\nWe swore not to mention the search all Sunday.\nIt was a very quiet breakfast."),
    N_("The Parcel\nWe had asked the museum for rope and lamp oil.\nThey have sent four hundred envelopes."),
    N_("A Cold Shower\nThe shower is a bucket with holes in it.\nIt has two settings: now, and too late."),
    N_("Card Night\nOur pack has lost all four of its kings.\nThe pilot won with three of them."),
    N_("The Instructions\nThe new stove came with a thick book of advice.\nChapter one burned beautifully."),
    N_("Homesick\nTonight we each named the thing we miss most.\nFour said family. I had already said toast."),
    N_("The Eraser\nI have rubbed out so much that the page is thin.\nI can now read tomorrow through it."),
    N_("Second Opinion\nI showed the professor my best idea yet.\nShe admired how neatly I had underlined it."),
    N_("The Long Story\nThe guide began a tale on our first night.\nHe tells us that the hero will be born soon."),
    N_("One More Try\nEverything is packed, and it is time to go home.\nSomehow, we have all taken out our notebooks."),
    N_("The Teapot\nIt has been dropped, trodden on and left out all night.\nWe have made it a full member of the expedition."),
    N_("Porridge\nThe cook’s porridge has mended a boot and a bucket.\nSome of us have also tried eating it."),
)
# fmt: on
