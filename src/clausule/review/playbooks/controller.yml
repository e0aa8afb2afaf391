# For a client who is the controller (verwerkingsverantwoordelijke). docs/playbooks.md explains every key.
# Word lists such as <hedge>, the neutral rules and the checklist are in common.yml.
name: controller
based_on: common

words:
  own-use: >
    eigen doel*|gebruik|analyse*|onderzoek|product*, productverbetering, productontwikkeling, benchmark*,
    commerciële doel*, dienst*|product*|software|platform|modellen|algoritme* ... verbeteren|ontwikkelen,
    verbetering|verbeteren|ontwikkeling van ... dienst*|product*|software|platform, model*|algoritme*|ai ... trainen|training,
    trainen|training van ... *model*|algoritme*, geanonimiseerd*|geaggregeerd*|anonieme ... gebruik*|bewaren|behouden,
    gebruik* ... geanonimiseerd*|geaggregeerd*|anonieme, <data> ... verkopen|verhuren
  no-liability: >
    <not> aansprakelijk*, niet ... aansprakelijk, aansprakelijkheid ... uitgesloten|beperkt|gemaximeerd|begrensd,
    sluit|sluiten ... aansprakelijkheid ... uit, <only> aansprakelijk, aansprakelijkheid ... maximaal|hoogste|maximum,
    eigen risico, risico van <controller>, zelf het risico, staat|staan niet in voor, niet verantwoordelijk voor,
    geen verantwoordelijkheid
  audit-on-request: >
    <controller> <may> ... laten|opdragen|inschakelen|vragen|uitvoeren|onafhankelijk*, <controller> is|heeft <may>,
    mag|kan|kunt|kun <controller> ... laten|onafhankelijk*, op verzoek van <controller>, in opdracht van <controller>,
    wil|wilt je|u ... audit|controle, door <controller> ... aangewezen|gekozen|wijzen
  dpa-prevails: >
    gaat|gaan|prevaleert|prevaleren|geldt|wint <this-agreement>, gaat|prevaleert|geldt|wint de|deze <dpa>,
    <this-agreement> prevaleert|prevaleren|wint, <this-agreement> gaat|gaan voor|boven, <this-agreement> heeft voorrang,
    <this-agreement> weegt|wegen zwaarder, <this-agreement> staat ... boven, <this-agreement> ... gaat bij strijd voor,
    ondergeschikt aan <this-agreement>, wijkt|wijken ... voor <this-agreement>, telt <this-agreement>,
    heeft|hebben <this-agreement> voorrang, heeft de|deze <dpa> voorrang, eerst <this-agreement>, eerst de|deze <dpa>,
    prevaleren|prevaleert|gaan|gelden de|het bepalingen|bepaalde|voorwaarden van|in|uit <this-agreement>,
    prevaleren|prevaleert|gaan|gelden de|het bepalingen|bepaalde|voorwaarden van|in|uit de|deze <dpa>,
    <this-agreement> doorslaggevend|leidend|voorrang|prevaleren
  other-prevails: >
    prevaleert|prevaleren|gaat|gaan|heeft|hebben|eerst de|het|onze <other-document>,
    prevaleert|prevaleren|gaat|gaan|hebben|gelden de|het bepalingen|bepaalde|voorwaarden van|in|uit de|het <other-document>,
    <other-document> prevaleert|prevaleren|gaat|gaan boven|voor, <other-document> heeft|hebben voorrang,
    boven <this-agreement>, voorrang op <this-agreement>, prevaleert|prevaleren die|laatstgenoemde
  other-document: >
    hoofd-overeenkomst, hoofdcontract, raamovereenkomst, raamcontract, offerte, opdrachtbevestiging, licentieovereenkomst,
    dienstverleningsovereenkomst, abonnementsovereenkomst, <general-terms>

rules:
  # What spoils a clause of any class.
  costs-passed-on:
    keywords: <charges>, <controller-pays>
    except_classes: aardsoort-*, considerans-present, aansprakelijkheid-*, audit-*, datalek-*
    unless: <not>, <free>, <processor-pays>
    verdict: alert
    reason:
      nl: De verwerker kan kosten in rekening brengen voor wat hij volgens de AVG moet doen.
      en: The processor can charge for what the GDPR requires of it.
    fallback: De nakoming van deze overeenkomst is inbegrepen in de prijs van de diensten.
  breach-costs-passed-on:
    classes: datalek-*
    keywords: <charges>, <controller-pays>
    unless: <not>, <free>, <processor-pays>
    verdict: not ok
    severity: high
    reason:
      nl: De kosten van een datalek worden bij de verwerkingsverantwoordelijke gelegd.
      en: The costs of a data breach are passed on to the controller.
    fallback: Verwerker draagt de kosten van onderzoek, melding en herstel, tenzij het datalek hem niet is toe te rekenen.
  audit-costs-passed-on:
    classes: audit-*
    keywords: <charges>, <controller-pays>
    unless: <not>, <free>, <processor-pays>
    verdict: alert
    severity: low
    reason:
      nl: De verwerkingsverantwoordelijke betaalt de audit. Ga na of dat omslaat bij een tekortkoming.
      en: The controller pays for the audit. Check that this reverses when it shows a failure.
    fallback: Elke partij draagt haar eigen auditkosten. Blijkt een tekortkoming, dan draagt Verwerker alle kosten.
  hedged-duty:
    keywords: <hedge>
    # Article 28(3)(e) itself says "voor zover mogelijk" of help with requests.
    except_classes: verzoeken-*, aardsoort-*, considerans-present, geschillen-*, retour-*, vvgarantie-present
    unless: >
      snel|spoedig ... mogelijk, aansluit*, benader*, strekking, aantal*, categorie*, bij benadering, verstor*, hinder*,
      voorkomen, beperk*
    verdict: alert
    reason:
      nl: Een voorbehoud maakt de verplichting moeilijk afdwingbaar.
      en: A hedge makes the duty hard to enforce.
    fallback: Verwerker komt deze verplichting volledig en zonder voorbehoud na.
  hedged-return:
    classes: retour-*
    keywords: <hedge>
    unless: snel|spoedig ... mogelijk
    verdict: not ok
    reason:
      nl: Teruggave of verwijdering geldt onder voorbehoud; artikel 28 lid 3 onder g AVG kent dat niet.
      en: Return or deletion is hedged, which article 28(3)(g) GDPR does not allow.
    fallback: Verwerker geeft binnen dertig dagen na afloop alle persoonsgegevens terug en wist daarna elke kopie.
  best-effort-only:
    keywords: <effort>
    except_classes: aardsoort-*, considerans-present, geschillen-*, beveiliging-inspannen, wijziging-*
    unless: geen inspanning*, resultaatsverplichting*
    verdict: alert
    reason:
      nl: Alleen een inspanning is toegezegd, geen resultaat.
      en: Only an effort is promised, not a result.
    fallback: Deze verplichting is een resultaatsverplichting.
  processor-decides:
    keywords: <discretion>
    except_classes: instructiestrijd-present, retour-keuze-vv, audit-zelf, aardsoort-*
    unless: <not>, <controller> <may> ... <discretion>
    verdict: alert
    reason:
      nl: De verwerker bepaalt zelf of en hoe hij nakomt.
      en: The processor itself decides whether and how it performs.
    fallback: Verwerker volgt hierin de instructies van Verwerkingsverantwoordelijke.
  duty-refused:
    keywords: <refusal>, <may> ... weigeren|opschorten|afwijzen
    except_classes: aardsoort-*, considerans-present, doorgifte-verboden, subverwerkers-specifiek, instructiestrijd-present, looptijd-ontbinden
    unless: <controller> hoeft|hoef|kan|mag, hoef|hoeft je|u
    verdict: alert
    severity: high
    reason:
      nl: Een plicht wordt uitgesloten of mag worden geweigerd.
      en: A duty is excluded or may be refused.
    fallback: Verwerker verleent alle medewerking die artikel 28 AVG van hem vraagt.
  warranty-disclaimed:
    keywords: >
      geen garantie*, garandeert|garanderen|garandeer ... niet, niet garanderen|gegarandeerd|instaan,
      staat|staan er niet voor in, as is
    except_classes: beveiliging-inspannen
    verdict: alert
    reason:
      nl: De verwerker staat niet in voor het resultaat.
      en: The processor does not answer for the result.
  exception-to-duty:
    keywords: tenzij, behalve, behoudens, met uitzondering van, uitgezonderd, geldt|gelden niet, in afwijking
    classes: >
      compliance-present, geheimhouding-present, beveiliging-*, datalek-*, subverwerkers-*, verzoeken-*, bijstand-*,
      retour-*, infoplicht-present, instructiestrijd-present, autoriteiten-present, audit-zelf, ierechten-present
    unless: >
      <law>, <permission>, <instruction>, verboden, verbiedt, <controller> ... verzoekt|vraagt|kiest|wil|wenst|aangeeft,
      schriftelijk ... overeen*, anders overeen*|afgesproken|afspreken, context, gedefinieerd
    verdict: alert
    reason:
      nl: Een uitzondering die niet op de wet of op toestemming berust.
      en: An exception that rests neither on the law nor on permission.
    fallback: Een uitzondering geldt alleen als de wet daartoe verplicht of Verwerkingsverantwoordelijke schriftelijk instemt.
  own-use-of-data:
    keywords: <own-use>
    about: <data>, statistiek*
    except_classes: considerans-present, vvgarantie-present
    unless: <not>, verboden, ook wanneer|als, uit den boze, uitsluit, uitsluiten, uitgesloten, onthoudt
    verdict: not ok
    severity: high
    reason:
      nl: De verwerker lijkt de gegevens voor eigen doelen te mogen gebruiken.
      en: The processor appears to be allowed to use the data for its own purposes.
    fallback: Verwerker gebruikt de persoonsgegevens niet voor eigen doelen, ook niet na anonimisering of samenvoeging.
  processor-as-controller:
    keywords: <processor> ... zelf|zelfstandig*|eigen verwerkingsverantwoordelijke, zelfstandig* verantwoordelijke
    unless: <not>
    verdict: alert
    severity: low
    reason:
      nl: Een deel van de verwerking valt buiten deze overeenkomst. Ga na welk deel.
      en: Some of the processing falls outside this agreement. Check which.
  silence-is-consent:
    keywords: >
      geacht ... <permission>, geacht ... aanvaard*|geaccepteerd|bezwaar|stemmen, stilzwijgen, stilzwijgende <permission>,
      geen bezwaar ... gemaakt|maakt|ontvangen, geldt als <permission>, geldt als aanvaarding|acceptatie, voortgezet gebruik,
      blijft|blijf ... gebruiken ... akkoord, reageert|reageer ... niet binnen|tijdig
    unless: geldt niet, nooit, nimmer, is geen
    verdict: alert
    reason:
      nl: Zwijgen of doorgaan geldt als instemming.
      en: Silence or continued use counts as consent.
    fallback: Instemming van Verwerkingsverantwoordelijke blijkt alleen uit een schriftelijke verklaring.
  without-notice:
    keywords: >
      <may> ... zonder ... kennisgeving|aankondiging|bericht|overleg|toestemming|instemming|melding,
      geen <permission> ... nodig|vereist, eenzijdig*
    except_classes: doorgifte-verboden, wijziging-alleenv*, audit-*, looptijd-ontbinden
    unless: niet, nooit, nimmer, geen ... zonder, <controller> <may>, <controller> is <may>
    verdict: alert
    reason:
      nl: De verwerker lijkt zonder overleg of bericht te mogen handelen.
      en: The processor appears free to act without consent or notice.
    fallback: Verwerker doet dit alleen na schriftelijke toestemming van Verwerkingsverantwoordelijke.
  left-to-other-document:
    classes: retour-*, beveiliging-*, datalek-*, subverwerkers-*, doorgifte-*, audit-*, geheimhouding-present, verzoeken-*
    keywords: <privacy-statement>, <general-terms>, www, op onze|zijn|haar website|site, trust center|centre
    verdict: alert
    reason:
      nl: Dit is overgelaten aan een ander document, dat de verwerker zelf kan wijzigen.
      en: This is left to another document, which the processor can change by itself.
    fallback: Termijnen, maatregelen en subverwerkers staan in een bijlage, die alleen met instemming van beide partijen wijzigt.
  liability-excluded-elsewhere:
    keywords: <no-liability>
    except_classes: aansprakelijkheid-beperkt, aansprakelijkheid-onbeperkt, aansprakelijkheid-hoofdovk
    unless: <controller> is <not> aansprakelijk, niet beperkt|uitgesloten, ontslaat, onverlet, doet|doen niet af
    verdict: alert
    severity: high
    reason:
      nl: Deze bepaling beperkt de verantwoordelijkheid of aansprakelijkheid van de verwerker.
      en: This clause limits the processor's responsibility or liability.
    fallback: Verwerker is aansprakelijk voor schade door zijn tekortkomingen en die van zijn subverwerkers.
  controller-indemnifies:
    keywords: <controller-indemnifies>
    unless: <mutual>
    verdict: not ok
    severity: high
    reason:
      nl: De verwerkingsverantwoordelijke vrijwaart de verwerker, in deze bepaling eenzijdig.
      en: The controller indemnifies the processor, one way only in this clause.
    fallback: Elke partij vrijwaart de andere voor aanspraken die uit haar eigen toerekenbare tekortkoming voortkomen.
  indemnity-in-other-clause:
    keywords: <indemnifies>
    except_classes: aansprakelijkheid-vrijwaring, beveiliging-*
    unless: <controller-indemnifies>, <processor-indemnifies>
    verdict: alert
    reason:
      nl: Deze bepaling noemt ook een vrijwaring. Lees wie wie vrijwaart.
      en: This clause also mentions an indemnity. Read who indemnifies whom.

  # A clause has one class, so these find a position that it takes as a second topic.
  general-permission-in-other-clause:
    keywords: algemene toestemming|machtiging, algemene schriftelijke toestemming, <may> ... <subprocessor>
    about: <subprocessor>
    except_classes: subverwerkers-algemeen, audit-*, aansprakelijkheid-*, considerans-present
    unless: <not>, <only>, na ... <permission>, met ... <permission> van, <controller> <may>, <controller> heeft|is <may>, bezwaar
    verdict: alert
    reason:
      nl: Deze bepaling lijkt ook algemene toestemming voor subverwerkers te geven.
      en: This clause also seems to give general permission for sub-processors.
    fallback: Verwerker meldt een nieuwe subverwerker dertig dagen vooraf en zet die bij bezwaar niet in.
  transfer-in-other-clause:
    keywords: <may> ... buiten de|het eer|eu|europese, <may> ... derde land|landen, buiten ... is toegestaan, ook daarbuiten
    except_classes: doorgifte-toegestaan
    unless: <not>, <permission>, <instruction>
    verdict: alert
    severity: high
    reason:
      nl: Deze bepaling lijkt ook doorgifte buiten de EER toe te staan.
      en: This clause also seems to allow transfers outside the EEA.
    fallback: Doorgifte buiten de EER vindt alleen plaats na schriftelijke toestemming van Verwerkingsverantwoordelijke.
  amendment-in-other-clause:
    keywords: >
      <processor> <may> ... wijzigen|aanpassen|herzien|bijwerken, <processor> is <may> ... wijzigen|passen,
      mogen|kunnen we|wij ... wijzigen|aanpassen, behoudt|behouden ... recht ... wijzigen|passen|herzien
    classes: wijziging-present, wijziging-samen, wijziging-alswet, beveiliging-*, compliance-present, rangorde-present
    unless: <not>, <permission>, overleg, samen
    verdict: alert
    reason:
      nl: De verwerker lijkt de afspraken of de maatregelen zelf te kunnen wijzigen.
      en: The processor seems able to change the terms or the measures by itself.
    fallback: Wijzigingen gelden alleen als beide partijen er schriftelijk mee instemmen.
  choice-in-other-clause:
    classes: retour-present, retour-retour, retour-keuze-vv, looptijd-*
    keywords: keuze van <processor>, keuze van de <processor>, onze keuze, <processor> kiest|kiezen|bepaalt|bepalen of
    verdict: alert
    reason:
      nl: De verwerker lijkt zelf te kiezen wat er met de gegevens gebeurt.
      en: The processor seems to choose what happens to the data.
    fallback: Verwerker geeft de persoonsgegevens terug of wist ze, naar keuze van Verwerkingsverantwoordelijke.

  # Roles and ownership
  controller-warrants-lawfulness:
    classes: vvgarantie-present
    verdict: ok
    reason:
      nl: De rechtmatigheid van de verwerking is al volgens de AVG de zaak van de verwerkingsverantwoordelijke.
      en: Under the GDPR, the controller already answers for the lawfulness of the processing.
  processor-gets-rights:
    classes: ierechten-present
    keywords: >
      eigendom van <processor>, eigendom van de <processor>, bij|aan <processor>, bij|aan de <processor>, licentie,
      gebruiksrecht, van ons, <processor> ... rechthebbende|eigenaar
    together_with: <data>, statistiek*, resultaten, analyses, databank*, *modellen, inzichten, afgeleid*
    unless: <not>, software, programmatuur, broncode
    verdict: alert
    reason:
      nl: De verwerker krijgt mogelijk rechten op de gegevens of op wat daaruit is afgeleid.
      en: The processor may gain rights in the data or in what is derived from it.
    fallback: Alle rechten op de persoonsgegevens en op daaruit afgeleide gegevens berusten bij Verwerkingsverantwoordelijke.
  confidentiality-expires:
    classes: geheimhouding-present
    keywords: jaar|jaren|maanden na, vervalt, eindigt
    unless: <not>, ook
    verdict: alert
    severity: low
    reason:
      nl: De geheimhouding is beperkt in de tijd.
      en: Confidentiality is limited in time.
    fallback: De geheimhouding blijft na het einde van deze overeenkomst onbeperkt gelden.

  # Security
  security-warranted:
    classes: beveiliging-garantie
    verdict: ok
    reason:
      nl: De verwerker staat in voor de beveiliging.
      en: The processor warrants the security.
  security-best-effort:
    classes: beveiliging-inspannen
    verdict: not ok
    severity: high
    reason:
      nl: Beveiliging is slechts een inspanning; artikel 32 AVG eist dat de maatregelen er zijn.
      en: Security is only a best effort; article 32 GDPR requires the measures to be in place.
    fallback: Verwerker staat ervoor in dat hij de maatregelen van artikel 32 AVG treft en in stand houdt.
  controller-approves-security:
    classes: beveiliging-*, vvgarantie-present
    keywords: >
      <controller> ... erkent|bevestigt|verklaart|aanvaardt|acht|erken, <controller> ... vergewist|verzekerd|overtuigd,
      <controller> is|bent|blijft zelf|uitsluitend verantwoordelijk
    together_with: "*maatregelen, beveiligingsniveau"
    verdict: alert
    reason:
      nl: Het risico dat de beveiliging tekortschiet, schuift naar de verwerkingsverantwoordelijke.
      en: The risk that security falls short moves to the controller.
    fallback: Verwerker beoordeelt regelmatig of de maatregelen nog passen bij het risico en past ze zo nodig aan.

  # Data breaches
  breach-notice-in-time:
    classes: datalek-8uur, datalek-12uur, datalek-24uur
    verdict: ok
    reason:
      nl: Melding binnen 24 uur laat tijd voor de eigen melding binnen 72 uur.
      en: Notice within 24 hours leaves time for the controller's own notice within 72.
  breach-notice-slow:
    classes: datalek-36uur, datalek-48uur
    verdict: alert
    severity: low
    reason:
      nl: Een meldtermijn van meer dan 24 uur houdt de eigen melding en het ingrijpen op.
      en: A deadline of over 24 hours delays the controller's own notice and response.
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 24 uur na ontdekking.
  breach-notice-without-deadline:
    classes: datalek-zsm
    verdict: alert
    severity: low
    reason:
      nl: Dit volgt de wet, maar noemt geen uiterste termijn.
      en: This follows the law, but sets no final deadline.
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 24 uur na ontdekking.
  breach-notice-too-late:
    classes: datalek-72uur
    verdict: not ok
    severity: high
    reason:
      nl: 72 uur of meer is geen melding zonder onredelijke vertraging (artikel 33 lid 2 AVG).
      en: 72 hours or more is not notice without undue delay (article 33(2) GDPR).
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 24 uur na ontdekking.
  breach-period-over-a-day:
    classes: datalek-present, datalek-8uur, datalek-12uur, datalek-24uur
    keywords: ontdek*, constater*, geconstateerd, kennisname, kennisneming, bekend
    unless: autoriteit, ap, toezichthouder, gba
    deadline_over_hours: 24
    verdict: alert
    reason:
      nl: De tekst noemt een termijn van meer dan 24 uur na ontdekking.
      en: The text states a period of over 24 hours from discovery.
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 24 uur na ontdekking.
  breach-clock-delayed:
    classes: datalek-*uur, datalek-zsm
    keywords: >
      werkdag*, kantooruren, kantoortijd*, werkuren, na|nadat ... bevestig*|bevestigd|afronding|afgerond|verificatie|geverifieerd
    unless: ook, buiten
    verdict: alert
    reason:
      nl: De termijn loopt alleen op werkdagen, of pas na eigen onderzoek van de verwerker.
      en: The deadline runs only on working days, or only after the processor's own inquiry.
    fallback: De termijn loopt vanaf de ontdekking, ook buiten kantoortijd.
  breach-notice-narrowed:
    classes: datalek-*
    keywords: >
      <only> ... ernstig*|aanzienlijk*|meldplichtig*|risico|bevestigd*, ernstig*|bevestigd*|meldplichtig*|materiële|wezenlijke <breach>,
      aanzienlijke kans, niet gemeld, meldt|melden ... niet, geen melding aan <controller>, meldplicht ... <only>
    unless: autoriteit, toezichthouder, ap, betrokkenen, zelf, mislukte, schuld, erken*
    verdict: alert
    severity: high
    reason:
      nl: Niet elk datalek wordt gemeld, terwijl de verwerkingsverantwoordelijke het risico moet wegen.
      en: Not every breach is reported, although it is for the controller to weigh the risk.
    fallback: Verwerker meldt elk datalek, ongeacht de ernst ervan.

  # Sub-processors and transfers
  subprocessors-by-permission:
    classes: subverwerkers-specifiek
    verdict: ok
    reason:
      nl: Subverwerkers vragen toestemming.
      en: Sub-processors need permission.
  subprocessors-general:
    classes: subverwerkers-algemeen
    verdict: alert
    reason:
      nl: Algemene toestemming mag alleen met bericht vooraf en een recht van bezwaar (artikel 28 lid 2 AVG).
      en: General permission needs prior notice and a right to object (article 28(2) GDPR).
    fallback: >-
      Verwerker meldt een nieuwe subverwerker dertig dagen vooraf. Bij bezwaar zet hij die niet in, of mag
      Verwerkingsverantwoordelijke kosteloos opzeggen.
  objection-without-effect:
    classes: subverwerkers-*
    keywords: >
      achteraf, enige remedie|rechtsmiddel|middel|mogelijkheid|uitweg, geen bezwaar mogelijk, kan|kunt geen bezwaar, schort ... niet op,
      geen opschortende, zonder ... restitutie|terugbetaling, <only> ... zwaarwegende, rest ... <only>
    verdict: alert
    reason:
      nl: Het bericht komt te laat, of bezwaar heeft weinig gevolg.
      en: Notice comes too late, or an objection has little effect.
    fallback: Verwerker zet een subverwerker pas in nadat een bezwaar daartegen is opgelost.
  data-outside-eea:
    keywords: <outside-eea>, buiten de eer|eu
    classes: subverwerkers-*, doorgifte-present, aardsoort-*, beveiliging-*, compliance-present
    unless: <not>, <permission>, wordt verstaan, betekent
    verdict: alert
    severity: high
    reason:
      nl: Gegevens gaan mogelijk naar een partij of land buiten de EER. Ga de grondslag voor de doorgifte na.
      en: Data may go to a party or country outside the EEA. Check the basis for the transfer.
    fallback: Verwerker en zijn subverwerkers verwerken de persoonsgegevens alleen binnen de EER.
  transfers-banned:
    classes: doorgifte-verboden
    verdict: ok
    reason:
      nl: Geen doorgifte buiten de EER zonder toestemming.
      en: No transfer outside the EEA without permission.
  exception-to-transfer-ban:
    classes: doorgifte-verboden, doorgifte-present
    keywords: tenzij, behalve, behoudens, met uitzondering van, uitgezonderd, geldt niet
    unless: <permission>, <instruction>, <law> ... verplicht*, wettelijke plicht|verplichting
    verdict: alert
    severity: high
    reason:
      nl: Het doorgifteverbod kent uitzonderingen die geen toestemming vragen.
      en: The transfer ban has exceptions that need no permission.
    fallback: Doorgifte buiten de EER vindt alleen plaats na schriftelijke toestemming van Verwerkingsverantwoordelijke.
  transfers-allowed:
    classes: doorgifte-toegestaan
    verdict: not ok
    severity: high
    reason:
      nl: De verwerker mag gegevens zonder toestemming buiten de EER brengen.
      en: The processor may take data outside the EEA without permission.
    fallback: Doorgifte buiten de EER vindt alleen plaats na schriftelijke toestemming van Verwerkingsverantwoordelijke.

  # Assistance and audits
  processor-answers-requests:
    classes: verzoeken-zelf
    verdict: alert
    reason:
      nl: De verwerker handelt verzoeken zelf af, terwijl de verwerkingsverantwoordelijke ervoor instaat.
      en: The processor handles requests itself, while the controller answers for them.
    fallback: Verwerker stuurt verzoeken binnen drie werkdagen door en beantwoordt ze alleen op instructie.
  assistance-free:
    classes: bijstand-kosten
    keywords: <free>, <processor-pays>, <not> ... in rekening
    verdict: ok
    reason:
      nl: De bijstand kost niets extra.
      en: Assistance costs nothing extra.
  assistance-charged:
    classes: bijstand-kosten
    unless: <free>, <processor-pays>, <not> ... in rekening
    verdict: alert
    reason:
      nl: Bijstand moet mogelijk apart worden betaald.
      en: Assistance may have to be paid for separately.
    fallback: De bijstand uit deze overeenkomst is inbegrepen in de prijs van de diensten.
  controller-may-audit:
    classes: audit-zelf
    verdict: ok
    reason:
      nl: De verwerkingsverantwoordelijke mag zelf controleren of laten controleren.
      en: The controller may audit, itself or through another.
  independent-audit:
    classes: audit-derde
    keywords: <audit-on-request>
    verdict: ok
    reason:
      nl: Een audit op verzoek door een onafhankelijke derde is gebruikelijk.
      en: An audit on request by an independent third party is usual.
  report-instead-of-audit:
    classes: audit-derde
    unless: <audit-on-request>
    verdict: alert
    reason:
      nl: Het blijkt niet dat de verwerkingsverantwoordelijke zelf een audit kan laten doen.
      en: It is not clear that the controller can have an audit done itself.
    fallback: Verwerkingsverantwoordelijke mag jaarlijks, en na elk incident, een audit laten doen door een auditor van zijn keuze.
  audit-of-security-only:
    classes: audit-*
    keywords: <security-only>
    unless: naleving van <this-agreement>, naleving van deze|de <dpa>, waaronder
    verdict: not ok
    reason:
      nl: De audit betreft alleen de beveiliging; artikel 28 lid 3 onder h AVG ziet op alle verplichtingen.
      en: The audit covers security only; article 28(3)(h) GDPR covers every obligation.
    fallback: Verwerkingsverantwoordelijke mag de naleving van deze hele overeenkomst controleren of laten controleren.
  audit-restricted:
    classes: audit-*, infoplicht-present
    keywords: >
      in plaats van|daarvan, in de plaats, volstaan, daarmee volstaat, vervangt, afwenden, genoegen,
      wordt voldaan door, aannemelijk, gegrond* vermoeden|twijfel, niet haalbaar, <only> plaats,
      <only> ... concreet|concrete|gegrond*|vermoeden|aanwijzingen,
      <only> als|indien|wanneer|nadat, pas als|indien|wanneer|nadat, door <processor> ... aangewezen|gekozen|goedgekeurd*|wijzen,
      <only> ... rapport*|verklaring*|certifica*|samenvatting|vragenlijst*, <permission> van <processor>, geen ... ter plaatse|locatie,
      twee|drie|2|3 jaar, om het jaar, daarmee ... voldaan|uitgeoefend
    verdict: alert
    reason:
      nl: De audit hangt af van een drempel, de keuze van de verwerker of zijn eigen rapport.
      en: The audit depends on a threshold, the processor's choice or its own report.
    fallback: Verwerkingsverantwoordelijke mag jaarlijks, en na elk incident, een audit laten doen door een auditor van zijn keuze.
  slow-repair:
    classes: audit-*, beveiliging-*
    keywords: >
      binnen 3|4|6|9|12|drie|vier|zes|negen|twaalf maanden, niet bindend, vrijblijvend, beslist|bepaalt|beoordeelt ... of|welke ... aanbeveling*|verbetering*
    verdict: alert
    severity: low
    reason:
      nl: Gebreken hoeven pas laat of helemaal niet te worden hersteld.
      en: Defects need only be mended late, or not at all.
    fallback: Verwerker herstelt vastgestelde gebreken direct en op eigen kosten.

  # Liability
  liability-capped:
    classes: aansprakelijkheid-beperkt
    verdict: not ok
    severity: high
    reason:
      nl: De aansprakelijkheid is beperkt of uitgesloten, zodat schade onverhaalbaar kan blijven.
      en: Liability is capped or excluded, so damage may not be recoverable.
    fallback: Beperkingen van aansprakelijkheid gelden niet voor schade door schending van deze overeenkomst of de AVG.
  liability-elsewhere:
    classes: aansprakelijkheid-hoofdovk
    verdict: alert
    severity: high
    reason:
      nl: De aansprakelijkheid volgt uit een ander document, dat vaak een laag plafond kent.
      en: Liability is left to another document, which often has a low cap.
    fallback: Beperkingen uit andere documenten gelden niet voor schade door schending van deze overeenkomst of de AVG.
  liability-elsewhere-in-other-clause:
    keywords: aansprakelijkheid* ... <main-agreement>, <main-agreement> ... aansprakelijkheid*
    except_classes: aansprakelijkheid-hoofdovk, aansprakelijkheid-onbeperkt, aansprakelijkheid-beperkt
    unless: <not>
    verdict: alert
    severity: high
    reason:
      nl: Deze bepaling laat ook de aansprakelijkheid aan een ander document over.
      en: This clause also leaves liability to another document.
    fallback: Beperkingen uit andere documenten gelden niet voor schade door schending van deze overeenkomst of de AVG.
  liability-in-full:
    classes: aansprakelijkheid-onbeperkt
    verdict: ok
    reason:
      nl: De schade is volledig verhaalbaar, of een beperking geldt niet.
      en: Damage is recoverable in full, or a cap does not apply.
  controller-liable:
    classes: aansprakelijkheid-*
    keywords: >
      <controller> is|bent|blijft ... aansprakelijk, is|bent|ben <controller> ... aansprakelijk, <controller-pays>,
      <controller> vergoedt|verbeurt|betaalt|draagt, aansprakelijkheid van <controller>
    unless: <not>, <mutual>
    verdict: alert
    severity: high
    reason:
      nl: Hier draagt de verwerkingsverantwoordelijke de schade.
      en: Here it is the controller who bears the damage.
    fallback: Elke partij draagt de schade die door haar eigen tekortkoming ontstaat.
  claim-hurdle:
    classes: aansprakelijkheid-*
    keywords: vordering*|aanspraak|aanspraken|claim*|recht ... vervalt|vervallen, verjaart, verjaren, verval, in gebreke, ingebrekestelling, overmacht, één gebeurtenis
    unless: zonder, geen
    verdict: alert
    reason:
      nl: Een termijn of voorwaarde bemoeilijkt het verhaal van schade.
      en: A time limit or condition makes damage harder to recover.
  processor-insured:
    classes: aansprakelijkheid-present
    keywords: "*verzekering*, verzekerd, verzekert"
    unless: <not>, uitkeert, uitgekeerd, uitkering
    verdict: ok
    reason:
      nl: Een verzekering maakt verhaal waarschijnlijker.
      en: Insurance makes recovery more likely.
  processor-indemnifies:
    classes: aansprakelijkheid-vrijwaring
    keywords: <processor-indemnifies>
    verdict: ok
    reason:
      nl: De verwerker vrijwaart de verwerkingsverantwoordelijke.
      en: The processor indemnifies the controller.
  indemnity-denied-or-mutual:
    classes: aansprakelijkheid-vrijwaring
    keywords: <mutual>, <indemnifies> ... <not>, <not> ... <indemnifies>
    verdict: alert
    severity: low
    reason:
      nl: De vrijwaring is wederzijds of kent een grens. Lees wat zij dekt.
      en: The indemnity is mutual or has a limit. Read what it covers.
  fines:
    classes: aansprakelijkheid-boete
    unless: <processor> verbeurt, verbeurt <processor>, verbeurt de <processor>, <processor-pays>
    verdict: alert
    reason:
      nl: Een boeteregeling. Lees wie betaalt, en of schadevergoeding daarnaast mogelijk blijft.
      en: A penalty or fine. Read who pays, and whether damages remain available.
    fallback: Een boete die aan Verwerker is toe te rekenen, komt voor zijn rekening, naast de overige schade.
  processor-pays-fines:
    classes: aansprakelijkheid-boete
    keywords: <processor> verbeurt, verbeurt <processor>, verbeurt de <processor>, <processor-pays>
    unless: <not>
    verdict: ok
    reason:
      nl: De verwerker draagt de boete.
      en: The processor bears the penalty.

  # The end, changes and precedence
  termination-right:
    classes: looptijd-ontbinden
    verdict: alert
    severity: low
    reason:
      nl: Een recht om op te zeggen of op te schorten. Lees wie het heeft, en wat er dan met de gegevens gebeurt.
      en: A right to terminate or suspend. Read who has it, and what then happens to the data.
    fallback: Verwerker kan deze overeenkomst niet beëindigen of opschorten zolang hij persoonsgegevens onder zich heeft.
  data-comes-back:
    classes: retour-keuze-vv, retour-retour
    verdict: ok
    reason:
      nl: De verwerkingsverantwoordelijke kan de gegevens terugkrijgen.
      en: The controller can get the data back.
  deletion-only:
    classes: retour-vernietigen
    verdict: alert
    severity: low
    reason:
      nl: De gegevens worden vernietigd. Ga na of zij eerst kunnen worden teruggevraagd.
      en: The data is destroyed. Check that it can be returned first.
    fallback: Vóór de vernietiging geeft Verwerker de persoonsgegevens op verzoek terug in een gangbaar formaat.
  processor-chooses-return:
    classes: retour-keuze-vw
    verdict: not ok
    severity: high
    reason:
      nl: De keuze tussen teruggave en verwijdering hoort bij de verwerkingsverantwoordelijke (artikel 28 lid 3 onder g AVG).
      en: The choice between return and deletion is the controller's (article 28(3)(g) GDPR).
    fallback: Verwerker geeft de persoonsgegevens terug of wist ze, naar keuze van Verwerkingsverantwoordelijke.
  data-held-back:
    classes: retour-*, looptijd-*
    keywords: >
      retentierecht, facturen|factuur|openstaande ... betaald|voldaan, onbeperkt ... bewa*, onbepaalde tijd ... bewa*,
      <may> ... kopie ... bewaren|behouden|houden, anonimise*, geanonimiseerd, gerechtvaardigd belang
    unless: <not>, afstand, <law>
    verdict: alert
    reason:
      nl: De verwerker kan gegevens achterhouden, of anonimiseren in plaats van wissen.
      en: The processor can hold data back, or anonymise it instead of erasing it.
    fallback: Verwerker houdt geen gegevens achter, ook niet als zekerheid of in geanonimiseerde vorm.
  data-kept-long:
    classes: retour-*, looptijd-gelijk-ho
    keywords: jaar|jaren na ... <end>, maanden na ... <end>, nog ... jaar|jaren|maanden, daarna ... jaar|jaren, 180|365 dagen
    unless: één|1|twee|2|drie|3 maanden, <not>
    verdict: alert
    severity: low
    reason:
      nl: De gegevens blijven na afloop nog lang bij de verwerker.
      en: The data stays with the processor long after the end.
    fallback: Verwerker wist alle kopieën, ook in back-ups, uiterlijk negentig dagen na afloop.
  controller-may-amend:
    classes: wijziging-alleenvv
    verdict: ok
    reason:
      nl: De verwerkingsverantwoordelijke kan de afspraken zelf aanpassen.
      en: The controller can adapt the terms by itself.
  processor-may-amend:
    classes: wijziging-alleenvw
    verdict: not ok
    severity: high
    reason:
      nl: De verwerker kan de afspraken eenzijdig wijzigen.
      en: The processor can change the terms by itself.
    fallback: Wijzigingen gelden alleen als beide partijen er schriftelijk mee instemmen.
  other-document-may-prevail:
    classes: rangorde-present
    unless: <dpa-prevails>, vervangt
    verdict: alert
    reason:
      nl: Het blijkt niet dat de verwerkersovereenkomst voorgaat.
      en: It is not clear that the processing agreement prevails.
    fallback: Bij strijd met enig ander document gaat deze verwerkersovereenkomst voor.
  other-document-prevails:
    classes: rangorde-present, considerans-present, compliance-present, geschillen-*
    keywords: <other-prevails>
    about: strijd*, tegenstrijdig*, tegenspraak, afwijk*, wijk*, conflict*, verschil*, voorrang, prevale*, volgorde
    unless: <not>, modelcontract*, standaardcontract*, dwingend*
    verdict: not ok
    reason:
      nl: Een ander document gaat voor en kan deze afspraken uithollen.
      en: Another document prevails and can undo these terms.
    fallback: Bij strijd met enig ander document gaat deze verwerkersovereenkomst voor.
  exception-to-precedence:
    classes: rangorde-present
    keywords: tenzij, behalve, behoudens, met uitzondering van, uitgezonderd, aansprakelijkheid*
    verdict: alert
    reason:
      nl: Op de voorrang bestaat een uitzondering.
      en: There is an exception to the order of precedence.
    fallback: Bij strijd met enig ander document gaat deze verwerkersovereenkomst voor.
  processor-may-assign:
    classes: overdracht-present
    keywords: <may> ... overdragen|over|onderbrengen|overdoen, bij voorbaat, gaat|gaan ... over
    unless: <not>, <only> ... <permission>, <controller> <may>
    verdict: alert
    reason:
      nl: De overeenkomst kan zonder toestemming bij een andere partij terechtkomen.
      en: The agreement can pass to another party without permission.
    fallback: Verwerker draagt deze overeenkomst alleen over na schriftelijke toestemming.
