"""Invented provisions in the styles of several legislatures. What should be found stands between « and »."""

# ruff: noqa: E501

import re

import pytest

from clausule.regulations.highlighting.context import Context
from clausule.regulations.highlighting.dates import find_effective_dates
from clausule.regulations.highlighting.penalties import find_penalties
from clausule.regulations.spans import merged

DATES = [
    "This Regulation shall enter into force on «the twentieth day following its publication». It shall apply from «1 May 2031».",
    "Article 4 shall apply from «1 May 2031» until 30 April 2035, and Article 5 as of «1.7.2032».",
    "It shall apply from «1 May 2031», except Article 9, which applies from «24 months after the date of entry into force».",
    "Directive 99/1/EC of 3 May 1999 is repealed with effect from «2 June 2031».",
    "From «1 March 2031», displays shall have a switch. Member States shall report by 1 March 2032.",
    "The Convention entered into force on 5 May 1992. It was signed on 22 March 1989.",
    "A decision of revocation ends the power. It shall take effect the day following its publication.",
    "Made 2nd May 2031\nLaid before Parliament 4th May 2031\nComing into force - - «1st October 2031»",
    "These Regulations come into force—\n(a) for Part 2, on «6th April 2031»;\n(b) otherwise, on «the day after they are made».",
    "This Act comes into force at «the end of the period of two months beginning with the day on which it is passed».",
    "Part 3 comes into force on «such day as the Secretary of State may by regulations appoint».",
    "The notice takes effect on the day on which it is served.",
    "No work may be commenced after the expiration of five years from the date this Order comes into force.",
    "DATES: This final rule is effective on «March 8, 2031». Comments must be received by April 1, 2031.",
    "DATES: Effective date: «Jan. 5, 2031». The compliance date for small firms is «July 1, 2032».",
    "This rule is effective «60 days after publication in the Federal Register».",
    "This act shall take effect «immediately». This section shall become operative on «January 1, 2031».",
    "This act shall take effect on «the one hundred eightieth day after it shall have become a law».",
    "This act takes effect upon «becoming a law».",
    "This act shall take effect and be in force from and after «its passage».",
    "This act takes effect «July 1, 2031», and expires on June 30, 2035.",
    "Beginning «January 1, 2031», a person may not sell a lamp. On or before July 1, 2030, the board shall report.",
    "(b) After «December 31, 2030», no person shall import it.",
    "On and after «July 1, 2031», it is unlawful to sell it.",
    "The requirements apply to products manufactured on or after «06/01/2031».",
    "It applies to taxable years beginning after «December 31, 2030».",
    "These Regulations come into force on «exit day».",
    "The power shall be held for five years from «1 May 2031». Within two months from 1 June 2031, it shall report.",
    "As of 20 July 2017, 35 permits have been issued.",
    "The report shall cover the period from 1 May 2030 to 30 April 2031.",
    "They shall come into force on «the date of their publication in the Official Gazette».",
    "It shall be deemed to have come into force on the «1st day of April, 2031».",
    "The sale of such bags shall be prohibited with effect from the «first day of July, 2031».",
    "These Regulations come into force on «the day on which they are registered».",
    "These Regulations come into force on «January 1, 2031», but if they are registered after that day, they come into force on «the day on which they are registered».",
    "This Act comes into force on «a day to be fixed by order of the Governor in Council».",
    "This Act comes into force on «the first anniversary of the day on which it receives royal assent».",
    "This instrument commences on «the day after it is registered». Schedule 2 commences on «1 July 2031».",
    "Column 1 | Column 2 | Column 3\nProvisions | Commencement | Date/Details\n1. Part 1 | «The day after this Act receives the Royal Assent». | «5 June 2031»",
    "Product | Effective date | Review\nLamps | «1 May 2031» | 1 May 2035",
    "It shall apply «24 months after the date of entry into force of this Regulation».",
    "These Regulations come into force «immediately before exit day».",
    "The amendments have effect in relation to supplies made on or after «1 April 2031».",
    "Compliance with the new standards is required on and after «February 10, 2031».",
    "This act shall take effect on «the first of January next succeeding the date on which it shall have become a law».",
    "This act shall take effect «in 60 days». This resolution shall take effect upon «adoption».",
    "This Regulation comes into force on the later of «July 1, 2031» and «the day it is filed».",
    "This Regulation comes into force «when section 5 of the Act comes into force».",
    "They come into force on «the day that, in the sixth month after they are published, has the same calendar number».",
    "Beginning «2 years after the date of enactment of this Act», it shall be unlawful to sell it.",
    "The amendments shall apply to violations occurring on or after «the date of the enactment of this Act».",
    "Not later than 1 year after the date of enactment of this Act, the Administrator shall issue rules.",
    "Schedule 1 is taken to have commenced on «1 July 2031». Annex II shall become applicable on «1 March 2032».",
    "This notification shall come into force with «immediate effect».",
    "The effective date of the rule published on January 9, 2031 is delayed until «March 21, 2031».",
    "This final rule is effective Tuesday, «July 22, 2031». The ban starts on «10/1/31».",
    "The Government appoints the «1st day of July, 2031», as the date on which the provisions shall come into force.",
    "No person may manufacture the substance after «March 8, 2031».",
    "An application shall not be made later than 30 days after 1 May 2031.",
    "The exemption ceases to have effect on 1 May 2031. The regulations shall cease to apply from 1 May 2032.",
    "A permit that is in effect on January 1, 2031 remains valid. The measure is most effective in 5 years.",
    "An order under this section takes effect on the day on which it is served.",
    "These Regulations may be cited as the Waste Permit Regulations 2031 and come into force on «the day after they are made».",
    "A decision to revoke ends the delegation. It shall take effect the day following its publication.",
]
PENALTIES = [
    "Fines may reach «EUR 5 000 000» or «3 % of the annual turnover». The fee is EUR 300.",
    "The excess emissions penalty shall be «EUR 100 for each tonne».",
    "A person is liable on summary conviction to a fine not exceeding «level 5 on the standard scale».",
    "He is liable—\n(a) on summary conviction, to a fine not exceeding «the statutory maximum»;\n(b) on conviction on indictment, to «imprisonment for a term not exceeding two years» or «a fine», or both.",
    "A person is liable on summary conviction to «a fine».",
    "A further fine of «one-tenth of level 3 on the standard scale for each day» is due.",
    "The fixed penalty is «£300», or «£150» if paid early. A licence costs £1.5 million.",
    "He shall be fined not more than «$50,000 per day», or «imprisoned for not more than 3 years», or both.",
    "It is punishable by a fine of not less than «one thousand dollars ($1,000)» nor more than «twenty-five thousand dollars ($25,000) per violation».",
    "It is punishable by «imprisonment in a county jail for not less than 30 days nor more than one year».",
    "A violator is subject to civil penalties as follows:\n(1) «$500» for a first breach.\n(2) «$1,000.50» for a second.\n(c) The board holds $9,000.",
    "A violator shall pay a «$250» civil penalty and a $40 filing fee.",
    "The penalty for a firm with revenues of less than $2,000,000 is «$900».",
    "In addition to costs, a violator shall forfeit «$200 a day».",
    "Penalties go to the Fund, and any balance over $2,000,000 reverts.",
    "The sum of $150,000 is appropriated. Fine particles cost $30 a ton.",
    "He is punishable with «imprisonment for a term which may extend to three years», or with fine of «Rs. 5,00,000/-».",
    "The penalty shall not be less than «ten thousand rupees» but may extend to «fifteen lakh rupees» or «₹ 2 crore».",
    "An individual is liable,\n(a) on conviction on indictment,\n(i) for a first offence, to a fine of not less than «$15,000» and not more than «$1,000,000»;",
    "Penalty: «Imprisonment for 2 years» or «120 penalty units», or both.",
    "Maximum penalty—\n(a) for a corporation—«$1,000,000», or\n(b) for an individual—«$250,000» or «4 years imprisonment».",
    "Offence | Fee | Maximum fine\nDumping | $20 | «$5,000»",
    "A person in prison may appeal within 30 days.",
    "A city may impose civil liability of «five hundred dollars ($500) per day» for a first breach.",
    "A person who violates this chapter shall pay «$500 for each violation», or «$9,000» as a penalty.",
    "The penalty for failing to pay the fee is «$250» or «10 percent of the fee».",
    "He is liable to a civil penalty, to be paid into the fund, of not more than «$1,000».",
    "The penalty is «fifty cents» a pound, or «5p» a bag.",
    "He is liable to a «class A fine», or to a fine not exceeding «level 3».",
    "He shall be «fined under title 18», or be sentenced to «a term of not more than 10 years».",
    "It is punishable with «imprisonment for not less than one year and six months but which may extend to six years».",
    "He is liable to «imprisonment for five years less a day».",
    "A member is disqualified if he has been sentenced to imprisonment for three months or more.",
    "Fines shall be credited to the account until it reaches $5,000,000. The value of a penalty unit is $313.",
    "The penalty does not apply to a sale of less than $500. Learning the new sanctions is estimated at £0.2m.",
]


def marked(find, example):
    text = re.sub("[«»]", "", example)
    for start, end in reversed(merged(find(Context(text)))):
        text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
    return text


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("example", DATES)
def test_effective_dates(example, case):
    assert marked(find_effective_dates, case(example)) == case(example)


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("example", PENALTIES)
def test_penalties(example, case):
    assert marked(find_penalties, case(example)) == case(example)
