"""Tables this dense would be too dark for the ink saver in the usual inks. In colour, these are the usual inks."""

from publisher.paper.theme import BAND, FAINT, GREEN, INK, SOFT, Ink, Pen

# The lightest grey that keeps a contrast of 4.5 to 1 on a stripe.
_TYPE_GREY = 0.45

FIGURES = Ink(INK.rgb, _TYPE_GREY)
QUIET_FIGURES = Ink(SOFT.rgb, _TYPE_GREY)
STRIPE = Ink(BAND.rgb, 0.975)
THIN_RULE = Pen(Ink(FAINT.rgb, 0.75), 0.18)
GROUP_RULE = Pen(Ink(SOFT.rgb, 0.6), 0.2)
COLUMN_RULE = Pen(Ink(GREEN.rgb, 0.6), 0.2)
