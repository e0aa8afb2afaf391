# What the controller's and the processor's playbooks share. docs/playbooks.md explains every key.

words:
  # The parties. A text that says "wij" and "u" is taken to be the processor's.
  controller: >
    verwerkingsverantwoordelijke, verantwoordelijke, opdrachtgever, opdrachtgeefster, klant, afnemer, cliënt,
    controller, customer, licentienemer, abonnee, gebruiker, contractant, gemeente, provincie, school,
    schoolbestuur, onderwijsinstelling, instelling, universiteit, zorgaanbieder, zorginstelling, ziekenhuis,
    praktijk, vereniging, club, fonds, u, je, jij, jou, jullie
  processor: >
    verwerker, bewerker, opdrachtnemer, leverancier, dienstverlener, processor, aanbieder, aannemer, uitvoerder,
    provider, licentiegever, wij, we, ons, ik, mij
  not: niet, geen, nooit, nimmer, evenmin, noch, niets, geenszins
  may: mag, mogen, kan, kunnen, kun, kunt, gerechtigd, bevoegd, het recht, vrij
  law: >
    wet, wetten, wettelijk*, wetgeving, wetsbepaling*, *rechtelijk*, unierecht, *regelgeving, bewaarplicht*,
    rechter, rechterlijk*, dwingend*, lidstaat*, bevel, toepasselijk* recht, europees|nederlands|nationaal recht
  data: "*gegevens, *data"
  instruction: "*instructie*, opdracht, opdrachten, aanwijzing*, onderrichting*, richtlijnen"
  instructs: opdraagt, opdragen, opgedragen, voorschrijft, voorgeschreven, instrueert, geïnstrueerd
  only: uitsluitend, alleen, slechts, enkel, louter, puur
  permission: >
    toestemming, instemming, goedkeuring, akkoord, machtiging, goedgekeurd, ingestemd, toegestemd, instemt, gemachtigd,
    toelating, fiat
  inform: >
    meld*, gemeld, informe*, geïnformeerd, *kennisgeving, in kennis, op de hoogte, waarschuw*, bericht*, weten,
    verwittig*, mededel*, meedel*, inlicht*, licht ... in, deelt|delen ... mee|mede, hoor|hoort, zeg*, wijst|wijzen
  help: >
    bijstand, *medewerking, ondersteun*, help*, hulp, assist*, bijsta*, bij te staan, staat|staan ... bij,
    werkt|werken|werk ... mee, meewerk*, mee te werken, in staat
  breach: "*datalek*, lek, lekken, inbreuk*, *incident*, breach*"
  subprocessor: >
    sub-verwerk*, sub-bewerk*, sub-processor*, onderaannem*, hulppersoon, hulppersonen, onderverwerk*,
    toeleverancier*, onderopdrachtnemer*, andere|verdere verwerker*, derde|derden|partijen ... inschakel*|ingeschakeld*,
    derde|derden|partijen ... in te schakelen, schakel* ... derde|derden|partij*, uitbeste*
  audit: >
    audit, audits, auditor*, auditrecht*, audite*, *inspectie*, inspecte*, controle, controles, controleren, controlerecht*
  erase: >
    vernietig*, verwijder*, wis, wist, wissen, gewist, wissing, uitwis*, gooi* ... weg, weggegooid, weghalen, delete*
  return: >
    teruggave, teruggeven, teruggegeven, terugbezorg*, terug, retour*, geretourneerd, *export*, overdra*, overgedragen,
    download*
  end: >
    einde, eind, eindig*, beëindig*, afloop, afgelopen, opzeg*, opgezegd, stop*, exit, ontbinding, na afronding, zeg* ... op
  dpia: >
    dpia*, pia, geb, *effectbeoordeling*, *effectenbeoordeling*, impact assessment*, *impactanalyse*,
    *impactbeoordeling*, voorafgaande raadpleging*
  articles-32-36: 32 ... 36
  dpa: >
    verwerkers-overeenkomst, bewerkers-overeenkomst, *verwerkingsovereenkomst, verwerkersafspraken, verwerkersbijlage,
    verwerkersvoorwaarden, verwerkersaddendum, verwerkingsbepalingen, verwerkingsvoorwaarden, gdpr-addendum,
    privacy-addendum, privacy-afspraken, privacy-bijlage, dpa, gvo, processing agreement|addendum, verwerkers overeenkomst
  this-agreement: <dpa>, deze overeenkomst|tekst|afspraken|bijlage|regeling|pagina|schedule|brief, dit document|addendum|stuk,
    het hier bepaalde, wat hier staat, onderhavige overeenkomst
  main-agreement: >
    hoofd-overeenkomst, hoofdcontract, raamovereenkomst, raamcontract, *voorwaarden, offerte, licentieovereenkomst,
    dienstverleningsovereenkomst, abonnementsovereenkomst, de overeenkomst, het contract
  outside-eea: >
    verenigde staten, vs, usa, u.s., united states, amerika*, india, china, rusland, filipijnen, oekraïne, turkije,
    singapore, australië, brazilië, zuid-afrika, suriname, marokko, vietnam, servië, indonesië, wereldwijd,
    verenigd koninkrijk, vk, uk, londen, zwitserland, canada, israël, japan, scc, sccs, data privacy framework, dpf
  hedge: >
    voor zover|zoveel ... mogelijk|haalbaar|uitvoerbaar|doenlijk, voorzover ... mogelijk|haalbaar, waar|indien|zoveel mogelijk,
    zo veel mogelijk, zo mogelijk, waar|indien|als ... haalbaar|doenlijk, naar beste kunnen|vermogen, naar vermogen,
    in beginsel, in principe, zo goed mogelijk, als|waar dat|het kan, voor zover ... kan|kunnen,
    voor zover ... redelijkerwijs ... gevergd|verlangd|verwacht
  effort: >
    spant|spannen|span ... in, inspannen, in te spannen, inspanningsverplichting*, inspanningsverbintenis*,
    redelijke inspanning*, streeft|streven|streef, tracht|trachten, probeert|proberen|probeer, ons|zijn|haar|mijn best,
    ons|zijn|haar|mijn uiterste best, best effort*
  discretion: >
    naar eigen inzicht|goeddunken|oordeel|keuze, naar ons inzicht|goeddunken|oordeel, eigen discretie,
    ter beoordeling van <processor>, naar het oordeel van <processor>
  refusal: >
    niet|geenszins|nimmer verplicht|gehouden, niet|geenszins tot ... verplicht|gehouden, geen verplichting|plicht,
    geen bijstand|medewerking|hulp|ondersteuning, hoeft|hoeven|hoef ... niet|geen, helpt|helpen|help ... niet,
    werkt|werken niet mee, geen recht op, geen audit|audits|auditrecht|inspectie*,
    <audit> ... niet toegestaan|mogelijk, <audit> ... uitgesloten, staat|staan ... <audit> niet toe
  security-only: >
    naleving ... beveiligingsmaatregelen|beveiligingseisen|beveiligingsafspraken, beperkt tot ... *beveiliging*,
    <only> ... de beveiliging*, beveiliging|beveiligingsmaatregelen ... controleren|onderzoeken|toetsen|auditen
  free: >
    kosteloos, gratis, om niet, zonder ... *kosten|vergoeding|meerprijs|toeslag|bijbetaling, eigen kosten|rekening,
    inbegrepen in|bij, in ... inbegrepen|begrepen, kost ... niets
  controller-pays: >
    rekening|laste|kosten van <controller>, rekening|laste|kosten van de|het <controller>, jouw|uw|jullie rekening|kosten,
    *kosten ... voor <controller>, *kosten ... voor de|het <controller>, *kosten ... door|bij <controller>,
    *kosten ... door|bij de|het <controller>, <controller> draagt|betaalt|vergoedt|betaal|vergoed ... *kosten,
    <controller> zal|dient ... *kosten ... betalen|dragen|vergoeden|voldoen, draagt|draag|betaalt|betaal|vergoedt <controller>,
    draagt|betaalt|vergoedt de|het <controller>, <controller> betaalt|betaal, *kosten ... gedeeld|delen|omgeslagen
  processor-pays: >
    rekening|laste|kosten van <processor>, rekening|laste|kosten van de|het <processor>, onze|mijn rekening|kosten,
    *kosten ... voor <processor>, *kosten ... voor de <processor>, <processor> draagt|betaalt|vergoedt|dragen|betalen ... *kosten,
    <processor> zal ... *kosten ... betalen|dragen|vergoeden, draagt|dragen|betaalt|betalen|vergoedt|vergoeden <processor>,
    draagt|betaalt|vergoedt de <processor>
  charges: >
    doorbereken*, doorbelast*, door te berekenen|belasten, berekent|berekenen|belast|belasten|rekenen ... door, in rekening,
    *tarief, *tarieven, tegen ... vergoeding|betaling|kostprijs|kosten, meerwerk, nacalculatie, gefactureerd, factureert,
    factureren, aanrekenen, aangerekend, in regie, meerprijs, recht|aanspraak op ... vergoeding, vergoeding ... vragen|verlangen,
    reken|rekent|rekenen ... *kosten|uren|€|euro, betaalde dienst|optie, € ... per uur
  indemnifies: vrijwaar*, vrijwaren, gevrijwaard, schadeloos*, houdt|houden|houd ... vrij
  # The verb stands between the two parties, or ends the sentence after both.
  controller-indemnifies: >
    <controller> vrijwaart, jullie vrijwaren, vrijwaar je|jij, vrijwaart <controller> hem|haar|deze,
    vrijwaart de|het <controller> hem|haar|deze, vrijwaart <controller> <processor>, vrijwaart <controller> de <processor>,
    vrijwaart de|het <controller> <processor>, vrijwaart de|het <controller> de <processor>,
    vrijwaart <processor> tegen|voor|volledig|van|daarvoor|hiervoor, vrijwaart de <processor> tegen|voor|volledig|van,
    <processor> vrijwaren tegen|voor, <processor> te vrijwaren, <processor> schadeloos, <controller> zal ... vrijwaren,
    zal|zult|moet <processor> vrijwaren, zal|zult|moet de <processor> vrijwaren, <controller> stelt|houdt ... schadeloos|vrij
  processor-indemnifies: >
    <processor> vrijwaart, vrijwaart <processor> hem|haar|deze, vrijwaart de <processor> hem|haar|deze,
    wij|we|ik vrijwaren|vrijwaar, vrijwaren wij|we, vrijwaart <processor> <controller>,
    vrijwaart <processor> de|het <controller>, vrijwaart de <processor> de|het <controller>,
    vrijwaart <controller> tegen|voor|volledig|van, vrijwaart de|het <controller> tegen|voor|volledig|van,
    <controller> vrijwaren, <controller> te vrijwaren, <controller> schadeloos, <processor> zal ... vrijwaren,
    <processor> stelt|houdt|stellen ... schadeloos|vrij
  mutual: elkaar, over en weer, wederzijds*, de andere partij, iedere|elke partij
  on-instructions: >
    <only> ... <instruction>, <only> ... <data> ... <instruction>, <only> ... verwerk* ... <instruction>,
    <only> ... <instructs>, niet|geen|niets ... dan ... <instructs>, zonder|buiten ... <instruction> ... geen|niet|niets|niks,
    niets ... geen <instruction>, gebonden aan ... <instruction>, wijkt|wijken niet ... <instruction>,
    binnen ... *instructie*, naar ... *instructie*|aanwijzingen ... richten, richt|richten ... naar ... <instruction>,
    niet|geen|nooit ... dan ... <instruction>, niet|geen|nooit|niets ... zonder|buiten ... <instruction>,
    verwerk* ... op|volgens|conform|overeenkomstig|naar ... *instructie*|aanwijzingen,
    volg|volgt|volgen|houdt|houden ... *instructie*|aanwijzingen, *instructie*|aanwijzingen ... opvolgen|volgen,
    schriftelijke|gedocumenteerde instructie*, <only> ... wat <controller> ... vraagt|opdraagt|zegt|vraag
  default-case: geen keuze, niets, niet tijdig|binnen, blijft ... uit, uitblijven, bij gebreke, stilzwijgen
  usual-exception: opzet*, grove, roekeloos*, fraude, expres, dwingend*, letsel
  general-terms: >
    algemene voorwaarden, algemene *voorwaarden, leveringsvoorwaarden, gebruiksvoorwaarden, inkoopvoorwaarden,
    servicevoorwaarden, abonnementsvoorwaarden, licentievoorwaarden, onze voorwaarden, nldigital, arbit, arvodi, gibit
  privacy-statement: privacy-verklaring, privacy-beleid, privacy-statement, privacy-policy, privacy statement|policy
  web-page: www, http, https, op onze|zijn|haar|de website|site|webpagina, trust center|centre, online lijst|overzicht
  dutch: >
    nederland*, amsterdam, rotterdam, den haag, s-gravenhage, utrecht, gelderland, overijssel, limburg, oost-brabant,
    zeeland-west-brabant, noord-holland, arnhem, zwolle, groningen, leeuwarden, breda, maastricht, haarlem, den bosch,
    s-hertogenbosch, eindhoven, almelo, assen, alkmaar, lelystad, middelburg, roermond, zutphen

rules:
  # The two leftover classes are judged by their words only.
  only-on-instructions:
    classes: compliance-present
    keywords: <on-instructions>
    verdict: ok
    reason:
      nl: Verwerking op instructie, zoals artikel 28 lid 3 onder a AVG eist.
      en: Processing on instructions, as article 28(3)(a) GDPR requires.
  purpose-limitation:
    classes: compliance-present
    keywords: >
      <not> ... eigen doel*, <not> ... andere|ander doel*, <only> ... doel*|dienst*|uitvoering|hoofdovereenkomst,
      geen zeggenschap
    about: <data>, verwerk*
    verdict: ok
    reason:
      nl: De verwerking is aan het afgesproken doel gebonden.
      en: Processing is tied to the agreed purpose.
  statutory-definitions:
    classes: compliance-present
    keywords: >
      betekenis ... avg|gdpr|verordening, avg|gdpr ... betekenis, in de zin van ... avg|gdpr, 2016 679,
      bedoeld|omschreven|gedefinieerd in ... avg|gdpr, artikel|art 4 ... avg|gdpr, geïdentificeerde of identificeerbare
    verdict: ok
    reason:
      nl: Sluit aan bij de begrippen van de AVG.
      en: Follows the terms of the GDPR.
  obeys-the-law:
    classes: compliance-present
    keywords: >
      in overeenstemming met ... avg|*wetgeving|regelgeving|wet, houdt|houden ... aan ... avg|*wetgeving|regelgeving,
      avg|*wetgeving|regelgeving ... naleven|na, behoorlijke en zorgvuldige
    unless: <not>
    verdict: ok
    reason:
      nl: Herhaalt de plicht om de wet na te leven.
      en: Repeats the duty to obey the law.
  severability:
    classes: compliance-present
    keywords: nietig*, ongeldig*, niet rechtsgeldig|geldig|afdwingbaar, onverbindend
    about: overige*, rest, vervang*
    verdict: ok
    reason:
      nl: Gebruikelijke bepaling over gedeeltelijke nietigheid.
      en: A usual severability clause.
  parties-and-background:
    classes: considerans-present
    keywords: >
      hierna, gevestigd, kvk, kamer van koophandel, vertegenwoordigd, artikel|art 28, vastleggen, vast te leggen,
      leggen ... vast, komen ... overeen, overeengekomen, in aanmerking, overwegende, ondergetekenden,
      overeenkomst ... gesloten, onderdeel|deel ... uit
    verdict: ok
    reason:
      nl: Noemt de partijen of de aanleiding.
      en: Names the parties or the background.
  old-law:
    keywords: wbp, wet bescherming persoonsgegevens, college bescherming persoonsgegevens, privacy shield, safe harbor|harbour
    verdict: alert
    severity: low
    reason:
      nl: Verwijst naar een wet of regeling die niet meer geldt.
      en: Refers to a law or scheme that no longer applies.
    fallback: Verwijzingen naar vervallen regelgeving gelden als verwijzingen naar de AVG en de Uitvoeringswet AVG.
  processing-described:
    classes: aardsoort-present, aardsoort-bijlage, aardsoort-inclausule
    verdict: ok
    reason:
      nl: Omschrijft de verwerking. Ga bij de cliënt na of de feiten kloppen.
      en: Describes the processing. Ask the client whether the facts are right.
  processing-described-vaguely:
    classes: aardsoort-generiek
    verdict: alert
    reason:
      nl: De omschrijving is te algemeen voor artikel 28 lid 3 AVG.
      en: The description is too general for article 28(3) GDPR.
    fallback: Een bijlage noemt per verwerking het doel, de soorten persoonsgegevens en de categorieën betrokkenen.
  sensitive-data:
    classes: aardsoort-*
    keywords: >
      bijzondere persoonsgegevens|categorie*|gegevens, bsn, burgerservicenummer*, rijksregisternummer*, medisch*,
      gezondheid*, strafrechtelijk*, biometrisch*, genetisch*, etnisch*, geloofsovertuiging, diagnose*
    unless: <not>
    verdict: alert
    severity: low
    reason:
      nl: Gevoelige gegevens. Ga na of de beveiliging en de aansprakelijkheid daarbij passen.
      en: Sensitive data. Check that security and liability match the risk.
  statutory-duty:
    classes: >
      instructiestrijd-present, infoplicht-present, register-present, geheimhouding-present, verzoeken-present,
      verzoeken-doorgeven, bijstand-present, bijstand-dpia, autoriteiten-present
    verdict: ok
    reason:
      nl: Werkt een plicht uit de AVG uit.
      en: Sets out a duty under the GDPR.
  security-measures:
    classes: beveiliging-present, beveiliging-bijlage, beveiliging-inclausule
    verdict: ok
    reason:
      nl: Regelt de beveiliging. Of de maatregelen technisch volstaan, is niet beoordeeld.
      en: Provides for security. Whether the measures suffice technically is not assessed.
  usual-arrangement:
    classes: >
      datalek-present, subverwerkers-present, doorgifte-present, audit-present, retour-present, ierechten-present,
      looptijd-present, wijziging-present, rangorde-present, overdracht-present, geschillen-present
    verdict: ok
    reason:
      nl: Gebruikelijke uitwerking van dit onderwerp.
      en: A usual provision on this topic.
  term-follows-service:
    classes: looptijd-gelijk-ho
    verdict: ok
    reason:
      nl: De afspraken gelden zolang de dienst loopt.
      en: The terms apply for as long as the service runs.
  term-of-its-own:
    classes: looptijd-eigen, looptijd-onbepaald
    unless: zolang, <main-agreement> ... <end>, <end> ... <main-agreement>
    verdict: alert
    severity: low
    reason:
      nl: De looptijd staat los van de dienst, zodat de een vóór de ander kan eindigen.
      en: The term is separate from the service, so one may end before the other.
    fallback: Deze overeenkomst geldt zolang Verwerker persoonsgegevens voor Verwerkingsverantwoordelijke verwerkt.
  term-tied-to-service:
    classes: looptijd-eigen, looptijd-onbepaald
    keywords: zolang, <main-agreement> ... <end>, <end> ... <main-agreement>
    verdict: ok
    reason:
      nl: Het einde is aan de dienst gekoppeld.
      en: The end is tied to the service.
  changes-agreed:
    classes: wijziging-samen, wijziging-alswet
    verdict: ok
    reason:
      nl: Wijziging gebeurt samen of omdat de wet het eist.
      en: Changes are made together, or because the law requires them.
  dutch-law-or-court:
    classes: geschillen-recht*
    keywords: <dutch>
    verdict: ok
    reason:
      nl: Nederlands recht of een Nederlandse rechter.
      en: Dutch law or a Dutch court.
  other-law-or-court:
    classes: geschillen-recht*
    unless: <dutch>
    verdict: alert
    severity: low
    reason:
      nl: Het recht of de rechter is niet herkenbaar Nederlands.
      en: The law or the court is not recognisably Dutch.
    fallback: Op deze overeenkomst is Nederlands recht van toepassing. De Nederlandse rechter is bij uitsluiting bevoegd.
  foreign-law-or-arbitration:
    classes: geschillen-*
    keywords: >
      belgisch*, belgië, duits*, engels, engeland, iers*, ierland, frans*, zwitsers*, luxemburg*, californi*, delaware,
      new york, londen, dublin, brussel, antwerpen, gent, arbitra*, arbiter*, bindend advies
    verdict: alert
    reason:
      nl: Buitenlands recht, een buitenlandse rechter of arbitrage maakt een geschil duurder.
      en: Foreign law, a foreign court or arbitration makes a dispute more costly.
    fallback: Op deze overeenkomst is Nederlands recht van toepassing. De Nederlandse rechter is bij uitsluiting bevoegd.
  liability-as-by-law:
    classes: aansprakelijkheid-present
    keywords: artikel|art 82, eigen handelen|aandeel|tekortkoming*|fouten, aandeel
    verdict: ok
    reason:
      nl: Ieder draagt het eigen deel van de schade, zoals in artikel 82 AVG.
      en: Each party bears its own share of the damage, as in article 82 GDPR.
  indemnity-of-unclear-side:
    classes: aansprakelijkheid-vrijwaring
    unless: <controller-indemnifies>, <processor-indemnifies>
    verdict: alert
    reason:
      nl: Een vrijwaring. Lees wie wie vrijwaart, en waarvoor.
      en: An indemnity. Read who indemnifies whom, and for what.

checklist:
  subject-and-duration:
    basis: 28(3)
    title: {nl: Onderwerp en duur van de verwerking, en: Subject matter and duration of the processing}
    parts:
      - title: {nl: het onderwerp, en: the subject matter}
        found:
          - classes: aardsoort-*, considerans-present, compliance-present
            keywords: >
              onderwerp, in het kader van, ten behoeve van, dienst*, verwerk* ... voor|om|namens, doel*, levert|leveren
          - classes: aardsoort-bijlage, aardsoort-inclausule
        possibly:
          - keywords: onderwerp, dienst*, hoofdovereenkomst
          - classes: aardsoort-*
      - title: {nl: de duur, en: the duration}
        found:
          - classes: looptijd-gelijk-ho, looptijd-onbepaald, looptijd-eigen
          - classes: looptijd-present
            keywords: zolang, duur, looptijd, eindig*, totdat, tot
        possibly:
          - keywords: looptijd, duur, zolang
          - classes: looptijd-*
    fallback: >-
      Deze overeenkomst betreft de verwerking voor de diensten uit de hoofdovereenkomst en geldt zolang Verwerker
      persoonsgegevens onder zich heeft.
  nature-and-purpose:
    basis: 28(3)
    title: {nl: Aard en doel van de verwerking, en: Nature and purpose of the processing}
    parts:
      - found:
          - classes: aardsoort-present, aardsoort-inclausule, aardsoort-bijlage
            about: doel*, *doeleinde*, aard, verwerkingsactiviteit*, verwerkingen, waarvoor, waarom, <data> ... om
        possibly:
          - keywords: doel, doelen, *doeleinde*, aard van de verwerking, <data> ... om
          - classes: aardsoort-*
    fallback: Een bijlage beschrijft de aard en het doel van elke verwerking.
  data-and-subjects:
    basis: 28(3)
    title: {nl: Soorten gegevens en categorieën betrokkenen, en: Types of data and categories of data subjects}
    parts:
      - title: {nl: de soorten gegevens, en: the types of data}
        found:
          - classes: aardsoort-present, aardsoort-inclausule
            keywords: naam, namen, naw*, *adres, *adressen, contactgegevens, geboortedat*, telefoonnummer*, bsn, *nummer
          - classes: aardsoort-bijlage
            keywords: soort*|categorie*|type*|welke ... <data>
        possibly:
          - keywords: soort*|categorie*|type*|welke ... <data>, naw*, e-mailadres*
          - classes: aardsoort-*
      - title: {nl: de categorieën betrokkenen, en: the categories of data subjects}
        found:
          - classes: aardsoort-present, aardsoort-inclausule, aardsoort-bijlage
            keywords: >
              betrokkenen, *medewerkers, werknemers, klanten, leerlingen, studenten, patiënten, cliënten, leden,
              *bezoekers, *gebruikers, kandidaten, sollicitanten, inwoners, deelnemers, gasten, contactpersonen
          - classes: aardsoort-present
            about: betrokkenen, van wie, over wie
        possibly:
          - keywords: categorie*|groep* ... betrokkenen, van|over wie ... <data>
          - classes: aardsoort-*
    fallback: Een bijlage noemt de soorten persoonsgegevens en de categorieën betrokkenen.
  controller-rights:
    basis: 28(3)
    title: {nl: Rechten en plichten van de verwerkingsverantwoordelijke, en: Rights and obligations of the controller}
    parts:
      - found:
          - classes: vvgarantie-present
          - classes: compliance-present
            keywords: <controller> bepaalt|beslist ... doel*, <controller> ... zeggenschap, zeggenschap ... <controller>
        possibly:
          - keywords: >
              <controller> garandeert|bepaalt|zorgt|staat|mag, <controller> is|blijft|bent ... verantwoordelijk|gerechtigd,
              <controller> heeft het recht
          - classes: audit-zelf, retour-keuze-vv
    fallback: >-
      Verwerkingsverantwoordelijke bepaalt het doel en de middelen, zorgt voor een grondslag en mag steeds nadere
      instructies geven.
  instructions:
    basis: 28(3)(a)
    title: {nl: Alleen op schriftelijke instructie, en: Only on documented instructions}
    parts:
      - found:
          - keywords: <on-instructions>
            classes: compliance-present
            unless: niet gebonden|verplicht|gehouden, <may> ... afwijken, betekent, verstaan
          - keywords: verwerk* ... <only> ... *instructie*, <data> <only> ... *instructie* ... verwerk*
            except_classes: aansprakelijkheid-*, vvgarantie-present, subverwerkers-*, retour-*, verzoeken-*, datalek-*
            unless: <not>
        possibly:
          - classes: compliance-present
            keywords: >
              <instruction>, <instructs>, <only> ... vraagt|gevraagd|verzoek|zegt|behoeve|doel*|dienst*, <not> ... eigen,
              uit eigen beweging, mandaat, last, *protocol
            unless: betekent, verstaan
          - keywords: <on-instructions>, <not> ... eigen doel*, <only> ... ten behoeve van
          - keywords: "*instructie*, aanwijzing*"
            except_classes: instructiestrijd-present, vvgarantie-present, aansprakelijkheid-*
          - classes: compliance-present
            keywords: <only>, gevraagd
            about: <data>, dossier*, bestand*
    limited_by: <discretion>, in beginsel, in principe, zoveel mogelijk, <effort>
    fallback: >-
      Verwerker verwerkt de persoonsgegevens, ook bij doorgifte, alleen op schriftelijke instructie van
      Verwerkingsverantwoordelijke. Verplicht de wet hem tot iets anders, dan meldt hij dat vooraf, tenzij die wet
      dat verbiedt.
  confidentiality:
    basis: 28(3)(b)
    title: {nl: Geheimhouding door het personeel, en: Confidentiality of staff}
    parts:
      - found:
          - classes: geheimhouding-present
            keywords: >
              *medewerk*, personeel*, werknemer*, personen, persoon, iedereen, ieder, eenieder, wie, mensen, collega*,
              team, *krachten, freelancers, stagiair*, iedere, ontwikkelaars, developers, monteurs, hulppersonen,
              ondergeschikte*, aangestelde*, degene*, staff
        possibly:
          - classes: geheimhouding-present
          - keywords: geheim*, vertrouwelijk*, zwijgplicht
    limited_by: <effort>
    fallback: Verwerker zorgt dat ieder die bij de persoonsgegevens kan, zich tot geheimhouding heeft verbonden.
  security:
    basis: 28(3)(c)
    title: {nl: Beveiliging volgens artikel 32, en: Security under article 32}
    parts:
      - found:
          - classes: beveiliging-*
            keywords: "*maatregel*, artikel|art 32, beveiligt, beveiligen"
          - classes: beveiliging-inclausule, beveiliging-bijlage, beveiliging-garantie
        possibly:
          - keywords: beveilig*, technische en organisatorische, artikel|art 32, versleutel*
          - classes: beveiliging-*
    limited_by: <effort>
    fallback: Verwerker treft alle maatregelen die artikel 32 AVG vereist en houdt die actueel.
  subprocessors:
    basis: 28(3)(d)
    title: {nl: Voorwaarden voor subverwerkers, en: Conditions for sub-processors}
    parts:
      - title: {nl: toestemming, en: authorisation}
        found:
          - classes: subverwerkers-specifiek, subverwerkers-algemeen
        possibly:
          - keywords: <permission>, geen <subprocessor>
            together_with: <subprocessor>
          - classes: subverwerkers-*
            keywords: volgende, onderstaande, bijlage, lijst
      - title: {nl: een stem bij nieuwe subverwerkers, en: a say in new sub-processors}
        found:
          - classes: subverwerkers-*
            keywords: bezwaar, bezwaren, verzet*
            unless: geen bezwaar mogelijk, kan|kunt geen bezwaar, geen recht
          - classes: subverwerkers-specifiek
        possibly:
          - keywords: <subprocessor> ... bezwaar, nieuwe|wijziging*|vervang* ... <subprocessor>
      - title: {nl: dezelfde verplichtingen voor subverwerkers, en: the same obligations for sub-processors}
        found:
          - classes: subverwerkers-*
            keywords: >
              dezelfde, zelfde, gelijkwaardig*, gelijke, vergelijkba*, overeenkomstige, even streng*, minder streng*|bescherm*,
              doorleg*, doorgelegd, back-to-back, oplegg*, opgelegd, legt|leggen|leg ... verplichtingen|plichten|afspraken
        possibly:
          - keywords: dezelfde|gelijkwaardige verplichtingen|plichten|afspraken|eisen
          - classes: subverwerkers-*
            keywords: verwerkersovereenkomst*, contract*, gebonden, bindt, verplichtingen, plichten, afspraken, eisen
    fallback: >-
      Verwerker schakelt een subverwerker alleen in met schriftelijke toestemming, legt hem dezelfde verplichtingen
      op en blijft voor hem aansprakelijk.
  data-subject-requests:
    basis: 28(3)(e)
    title: {nl: Hulp bij verzoeken van betrokkenen, en: Help with data subjects' requests}
    parts:
      - found:
          - classes: verzoeken-*
            keywords: <help>
          - classes: verzoeken-present
            about: <help>
          - classes: verzoeken-zelf
        possibly:
          - classes: verzoeken-*
          - keywords: verzoek*|recht|rechten ... betrokkene*, betrokkene* ... verzoek*|rechten, inzageverzoek*, inzage ... correctie
    limited_by: <refusal>
    fallback: Verwerker stuurt verzoeken van betrokkenen direct door en helpt om die tijdig te beantwoorden.
  breach-help:
    basis: 28(3)(f)
    title: {nl: Melding van en hulp bij datalekken, en: Notice of and help with data breaches}
    parts:
      - found:
          - classes: datalek-zsm, datalek-*uur
          - classes: datalek-present
            keywords: <processor> ... <inform> ... <controller>, <help>
        possibly:
          - classes: datalek-*
          - keywords: <breach> ... <inform>, <inform> ... <breach>, <articles-32-36>
    limited_by: <refusal>
    fallback: Verwerker meldt elk datalek zonder onredelijke vertraging en helpt bij de artikelen 32 tot en met 34 AVG.
  impact-assessment-help:
    basis: 28(3)(f)
    title: {nl: Hulp bij een DPIA en voorafgaande raadpleging, en: Help with a DPIA and prior consultation}
    parts:
      - found:
          - classes: bijstand-dpia
          - classes: bijstand-present
            keywords: <dpia>, <articles-32-36>, 35
        possibly:
          - keywords: <dpia>, <articles-32-36>, artikel|artikelen|art 35|36
            about: <help>, informatie, input
          - classes: bijstand-present
    limited_by: <refusal>
    fallback: Verwerker helpt bij een gegevensbeschermingseffectbeoordeling en een voorafgaande raadpleging.
  return-or-deletion:
    basis: 28(3)(g)
    title: {nl: Teruggave of verwijdering na afloop, en: Return or deletion at the end}
    parts:
      - title: {nl: verwijdering, en: deletion}
        found:
          - classes: retour-vernietigen, retour-keuze-*
          - classes: retour-*
            keywords: <erase>
            about: <end>, daarna, vervolgens
        possibly:
          - keywords: <erase>
            together_with: <end>
          - classes: retour-*
            keywords: <erase>
      - title: {nl: teruggave naar keuze, en: return by choice}
        found:
          - classes: retour-keuze-vv, retour-retour
        possibly:
          - keywords: <end> ... <return>, <return> ... <end>, <data> ... export*|terug*
    limited_by: <hedge>, <effort>, <discretion>, keuze van <processor>
    fallback: >-
      Na afloop geeft Verwerker alle persoonsgegevens terug of wist hij die, naar keuze van
      Verwerkingsverantwoordelijke, en verwijdert hij alle kopieën, tenzij de wet opslag verplicht.
  information-and-audits:
    basis: 28(3)(h)
    title: {nl: Informatie en audits, en: Information and audits}
    parts:
      - title: {nl: informatie om naleving aan te tonen, en: information to show compliance}
        found:
          - classes: infoplicht-present
          - classes: audit-*
            keywords: "*informatie, inlichtingen, aantonen, aan te tonen, documentatie"
        possibly:
          - keywords: aantonen, aan te tonen, informatie ... naleving|nakoming
      - title: {nl: het recht op een audit, en: the right to audit}
        found:
          - classes: audit-zelf, audit-derde
          - classes: audit-present
            keywords: <help>
        possibly:
          - classes: audit-*
          - keywords: <audit>
    limited_by: <security-only>, geen recht op, geen audit|audits|auditrecht, <audit> ... niet toegestaan|mogelijk, in plaats van
    fallback: >-
      Verwerker geeft alle informatie die nodig is om naleving van artikel 28 AVG aan te tonen, en werkt mee aan
      audits door of namens Verwerkingsverantwoordelijke.
  warning-of-unlawful-instructions:
    basis: 28(3)
    title: {nl: Waarschuwing bij een onrechtmatige instructie, en: Warning of an unlawful instruction}
    parts:
      - found:
          - classes: instructiestrijd-present
        possibly:
          - keywords: >
              <instruction> ... strijd*|inbreuk|onrechtmatig|onwettig ... <inform>,
              <inform> ... <instruction> ... strijd*|inbreuk|onrechtmatig|onwettig,
              mening|oordeel|meent|vindt|vinden|acht ... <instruction> ... strijd*|inbreuk|onrechtmatig|onwettig
    limited_by: <refusal> ... <inform>
    fallback: Verwerker waarschuwt onmiddellijk als een instructie volgens hem in strijd is met de privacywetgeving.
  breach-deadline:
    title: {nl: Een termijn voor het melden van datalekken, en: A deadline for breach notices}
    parts:
      - found:
          - classes: datalek-*uur
        possibly:
          - keywords: binnen|uiterlijk ... uur|uren|werkdag*|dag|dagen|etmaal
            classes: datalek-*uur, datalek-zsm
          - keywords: <breach> ... uur|uren|werkdag*|etmaal, uur|uren|werkdag*|etmaal ... <breach>
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 24 uur na ontdekking.
  transfers:
    title: {nl: Doorgifte buiten de EER, en: Transfers outside the EEA}
    parts:
      - found:
          - classes: doorgifte-*
        possibly:
          - keywords: eer, europese economische ruimte, derde land|landen, doorgifte*, buiten|binnen de eu|europese, <outside-eea>
    fallback: Doorgifte buiten de EER gebeurt alleen op instructie en met de waarborgen van hoofdstuk V AVG.
  liability:
    title: {nl: Aansprakelijkheid, en: Liability}
    parts:
      - found:
          - classes: aansprakelijkheid-*
        possibly:
          - keywords: aansprakelijk*, <indemnifies>, schadevergoeding
    fallback: Elke partij is aansprakelijk voor de schade die door haar tekortkoming ontstaat.
  governing-law:
    title: {nl: Toepasselijk recht, en: Governing law}
    parts:
      - found:
          - classes: geschillen-recht, geschillen-rechtbank-recht
        possibly:
          - keywords: nederlands*|belgisch*|toepasselijk* recht, recht ... van toepassing, beheerst door, rechtskeuze
    fallback: Op deze overeenkomst is Nederlands recht van toepassing.

conflicts:
  two-breach-deadlines:
    title: {nl: de termijn voor het melden van een datalek, en: the deadline for a breach notice}
    compare: deadlines
    between:
      - classes: datalek-*uur
  two-transfer-regimes:
    title: {nl: doorgifte buiten de EER, en: transfers outside the EEA}
    between:
      - classes: doorgifte-verboden
      - classes: doorgifte-toegestaan
  location-against-transfer-ban:
    title: {nl: een doorgifteverbod en een locatie buiten de EER, en: a transfer ban and a location outside the EEA}
    between:
      - classes: doorgifte-verboden
        unless: tenzij, behalve, behoudens, <permission>
      - classes: subverwerkers-*
        keywords: <outside-eea>
        unless: <not>
  two-subprocessor-regimes:
    title: {nl: toestemming voor subverwerkers, en: permission for sub-processors}
    between:
      - classes: subverwerkers-algemeen
      - classes: subverwerkers-specifiek
        keywords: voorafgaand* ... <permission>, zonder ... <permission>
  two-liability-regimes:
    title: {nl: de omvang van de aansprakelijkheid, en: the extent of liability}
    between:
      - classes: aansprakelijkheid-beperkt
      - classes: aansprakelijkheid-onbeperkt
        unless: <usual-exception>, beperking*, maximum, plafond, limiet
  two-choosers-at-the-end:
    title: {nl: wie kiest tussen teruggave en verwijdering, en: who chooses between return and deletion}
    between:
      - classes: retour-keuze-vv
      - classes: retour-keuze-vw
        unless: <default-case>
  two-ways-to-amend:
    title: {nl: wie de overeenkomst mag wijzigen, en: who may amend the agreement}
    between:
      - classes: wijziging-samen
      - classes: wijziging-alleenvv, wijziging-alleenvw
        unless: in afwijking, echter, evenwel, wel, bijlage*, annex*, redactione*, ondergeschikt*
  two-terms:
    title: {nl: de looptijd, en: the term}
    between:
      - classes: looptijd-gelijk-ho
      - classes: looptijd-eigen

outside_documents:
  general-terms:
    title: {nl: algemene voorwaarden, en: general terms}
    keywords: <general-terms>
    except_classes: considerans-present, rangorde-present
    unless: niet van toepassing, van de hand, uitgesloten, geen beroep, niet beroepen
  privacy-statement:
    title: {nl: een privacyverklaring, en: a privacy statement}
    keywords: <privacy-statement>
    except_classes: considerans-present, vvgarantie-present
  main-agreement-terms:
    title: {nl: de hoofdovereenkomst, en: the main agreement}
    classes: aansprakelijkheid-hoofdovk, aardsoort-bijlage, aardsoort-generiek, beveiliging-bijlage, retour-*, geschillen-*
    keywords: >
      in|uit|volgens|conform de|het hoofdovereenkomst|hoofdcontract|raamovereenkomst|raamcontract|overeenkomst|offerte,
      bepalingen|regeling|*regime van de|het hoofdovereenkomst|hoofdcontract|raamovereenkomst|raamcontract
  service-levels:
    title: {nl: een SLA, en: a service level agreement}
    keywords: sla, service level agreement
    except_classes: considerans-present, compliance-present, rangorde-present
  web-page:
    title: {nl: een webpagina, en: a web page}
    keywords: <web-page>
    classes: subverwerkers-*, beveiliging-bijlage, aardsoort-bijlage, retour-*, doorgifte-*, wijziging-*

placeholders: >
  in te vullen door|bij, nader in te vullen, nog in te vullen, nog invullen|aanvullen, vul hier, n.t.b., tbd, todo,
  lorem ipsum, doorhalen wat niet, klik of tik

scope:
  titles: >
    <dpa>, subverwerkersovereenkomst, verwerkersclausule*, verwerkersregeling, verwerkersbepalingen,
    overeenkomst|addendum|bijlage|afspraken ... verwerking ... <data>, overeenkomst|addendum|bijlage ... gegevensverwerking
  other_titles: >
    <privacy-statement>, <general-terms>, cookiebeleid, cookieverklaring, geheimhoudingsovereenkomst, nda,
    geheimhoudingsverklaring, arbeidsovereenkomst, arbeidscontract, huurovereenkomst, koopovereenkomst, ecli, vonnis,
    arrest, uitspraak, beschikking, staatsblad, verordening
  subject: <data>, verwerk*, bewerk*, privacy*, *bestand, *bestanden, dossier*, <breach>, avg, <subprocessor>
  signs:
    roles: verwerker, bewerker, processor, artikel|art 28
    name: <dpa>, deze afspraken
    secrecy: geheim*, vertrouwelijk*, zwijg*
    instructions: <on-instructions>, in opdracht van, <data> ... ten behoeve van|namens
    breach: "*datalek*, lek, beveiligingsincident*, inbreuk in verband met, beveiligingsinbreuk*, breach*"
    subprocessors: <subprocessor>
    audit: <audit>
    assistance: <help> ... verzoek*|betrokkene*|inzage*, verzoek*|betrokkene* ... <help>, <dpia>, verzoek* ... door*
    end: <end> ... <erase>, <end> ... <return>, <erase> ... <end>
  other_signs:
    complaint: klacht ... indienen|dienen ... autoriteit|toezichthouder, klacht ... autoriteit|toezichthouder ... indienen|dienen
    own-rights: u|je ... recht ... uw|je|jouw <data> ... zien|inzien|corrigeren|verwijderen, recht op inzage ... uw|je|jouw
    this-statement: deze|dit <privacy-statement>
    these-terms: deze algemene voorwaarden
    litigants: eiser, eiseres, gedaagde, appellant*, geïntimeerde, verweerder
    judgment: ecli, de rechtbank overweegt|oordeelt, proceskostenveroordeling, in het openbaar uitgesproken
    employment: proeftijd, vakantiedagen, vakantiebijslag
  topics:
    description: aardsoort-*
    confidentiality: geheimhouding-*
    security: beveiliging-*
    breach: datalek-*
    subprocessors: subverwerkers-*
    assistance: verzoeken-*, bijstand-*
    audit: audit-*, infoplicht-*
    end: retour-*
