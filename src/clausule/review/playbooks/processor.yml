# For a client who is the processor (verwerker). docs/playbooks.md explains every key.
# Word lists such as <free>, the neutral rules and the checklist are in common.yml.
name: processor
based_on: common

rules:
  # What spoils a clause of any class.
  processor-bears-costs:
    keywords: <processor-pays>, <free>, <not> ... in rekening
    except_classes: aardsoort-*, considerans-present, aansprakelijkheid-*, geschillen-*
    unless: opzeg*, beëindig*, ieder, elk, elke, <controller> ... eigen kosten|rekening, <controller-pays>
    verdict: alert
    reason:
      nl: De verwerker draagt kosten waarvan de omvang niet vaststaat.
      en: The processor bears costs of unknown size.
    fallback: Werk dat de gewone dienst te boven gaat, wordt vergoed tegen de geldende tarieven, tenzij Verwerker is tekortgeschoten.
  processor-warrants:
    keywords: >
      <processor> garandeert|garanderen|garandeer, garandeert|garanderen <processor>, <processor> staat|staan ervoor|er ... in,
      resultaatsverplichting*, resultaatsverbintenis*
    except_classes: beveiliging-garantie, beveiliging-inspannen, vvgarantie-present
    unless: <not>
    verdict: alert
    reason:
      nl: Een garantie sluit een beroep op overmacht doorgaans uit.
      en: A warranty usually rules out a defence of force majeure.
    fallback: Verwerker treft passende maatregelen om deze verplichting na te komen.
  open-ended-duty:
    keywords: >
      op eerste verzoek|aanzegging, onvoorwaardelijk*, onbeperkt* medewerking|toegang|bijstand, alle|elke|iedere gewenste|verlangde|gevraagde,
      naar het oordeel van <controller>, ten|tot genoegen van, door <controller> ... bepalen|stellen|gestelde termijn
    except_classes: aardsoort-*, considerans-present, vvgarantie-present
    verdict: alert
    severity: low
    reason:
      nl: De verwerkingsverantwoordelijke bepaalt zelf hoe ver of hoe snel deze plicht gaat.
      en: The controller alone decides how far or how fast this duty goes.
    fallback: Verwerker voldoet binnen een redelijke termijn aan redelijke verzoeken.
  very-short-period:
    keywords: binnen ... uur|uren, binnen één|1|twee|2 werkdag*|dag|dagen, dezelfde dag|werkdag
    classes: verzoeken-*, bijstand-*, infoplicht-present, retour-*, autoriteiten-present, audit-*
    verdict: alert
    severity: low
    reason:
      nl: Een zeer korte termijn. Ga na of de cliënt die haalt.
      en: A very short period. Check that the client can meet it.
    fallback: Verwerker doet dit zonder onredelijke vertraging, en uiterlijk binnen tien werkdagen.
  processor-indemnifies:
    keywords: <processor-indemnifies>
    unless: <mutual>
    verdict: not ok
    severity: high
    reason:
      nl: De verwerker vrijwaart de verwerkingsverantwoordelijke, mogelijk buiten elk plafond om.
      en: The processor indemnifies the controller, possibly beyond any cap.
    fallback: Een vrijwaring geldt alleen bij een toerekenbare tekortkoming en valt onder de beperking van aansprakelijkheid.
  indemnity-in-other-clause:
    keywords: <indemnifies>
    except_classes: aansprakelijkheid-vrijwaring, beveiliging-*
    unless: <controller-indemnifies>, <processor-indemnifies>
    verdict: alert
    reason:
      nl: Deze bepaling noemt ook een vrijwaring. Lees wie wie vrijwaart.
      en: This clause also mentions an indemnity. Read who indemnifies whom.
  penalty-in-other-clause:
    keywords: verbeurt, verbeuren, opeisba* boete, boete van, contractuele boete
    except_classes: aansprakelijkheid-boete, aansprakelijkheid-beperkt, aansprakelijkheid-vrijwaring
    unless: <not>
    verdict: not ok
    severity: high
    reason:
      nl: Deze bepaling bevat ook een boete.
      en: This clause also holds a penalty.
    fallback: Partijen zijn elkaar geen contractuele boete verschuldigd.
  full-liability-in-other-clause:
    keywords: alle|volledige|iedere schade, onbeperkt aansprakelijk, hoofdelijk*, ongeacht ... schuld|oorzaak|toereken*
    except_classes: aansprakelijkheid-onbeperkt, aansprakelijkheid-beperkt, aansprakelijkheid-vrijwaring
    unless: <not>
    verdict: alert
    severity: high
    reason:
      nl: Deze bepaling kan de verwerker voor alle schade laten opkomen.
      en: This clause may make the processor answer for all damage.
    fallback: De beperking van aansprakelijkheid uit de hoofdovereenkomst geldt ook hier.
  own-terms-excluded:
    keywords: <general-terms> ... niet van toepassing, <general-terms> ... uitgesloten|hand, inkoopvoorwaarden, arbit, arvodi, gibit
    verdict: alert
    reason:
      nl: De voorwaarden van de verwerker wijken, en daarmee mogelijk zijn plafond.
      en: The processor's own terms give way, and perhaps its cap with them.
  own-purposes:
    keywords: <may> ... eigen doel*, <may> ... <data> ... trainen|verkopen
    unless: <not>
    verdict: alert
    reason:
      nl: Wie gegevens voor eigen doelen gebruikt, is daarvoor zelf verantwoordelijk (artikel 28 lid 10 AVG).
      en: Whoever uses data for its own purposes is a controller for that use (article 28(10) GDPR).
  permission-in-other-clause:
    keywords: zonder ... <permission>, <only> ... <permission>, voorafgaande ... <permission>
    together_with: <subprocessor>, buiten de eer|eu|europese, derde land|landen
    except_classes: subverwerkers-specifiek, doorgifte-verboden, geheimhouding-present
    unless: algemene, <may> zonder, zonder nadere|verdere|afzonderlijke
    verdict: alert
    reason:
      nl: Deze bepaling lijkt ook toestemming te eisen voor subverwerkers of doorgifte.
      en: This clause also seems to require permission for sub-processors or transfers.
  statutory-duty-refused:
    classes: audit-*, bijstand-present, bijstand-dpia, verzoeken-*, datalek-*
    keywords: geen bijstand|medewerking|hulp, geen audit|audits|auditrecht, <audit> ... niet toegestaan|mogelijk
    verdict: alert
    reason:
      nl: Artikel 28 AVG bindt ook de verwerker; deze plicht kan niet worden uitgesloten.
      en: Article 28 GDPR binds the processor too; this duty cannot be excluded.

  # Roles and security
  controller-warrants-lawfulness:
    classes: vvgarantie-present
    verdict: ok
    reason:
      nl: De verwerkingsverantwoordelijke staat in voor de rechtmatigheid.
      en: The controller answers for lawfulness.
  processor-gives-up-rights:
    classes: ierechten-present
    keywords: draagt|dragen ... over, overgedragen, bij voorbaat
    unless: <not>
    verdict: alert
    reason:
      nl: De verwerker draagt rechten over. Ga na of zijn eigen software en kennis erbuiten vallen.
      en: The processor assigns rights. Check that its own software and know-how stay out.
    fallback: De rechten op de programmatuur, werkwijzen en kennis van Verwerker blijven bij Verwerker.
  security-best-effort:
    classes: beveiliging-inspannen
    verdict: ok
    reason:
      nl: De verwerker belooft geen beveiliging die altijd werkt.
      en: The processor does not promise security that never fails.
  security-warranted:
    classes: beveiliging-garantie
    verdict: not ok
    severity: high
    reason:
      nl: Met een garantie kan elk incident een tekortkoming zijn.
      en: With a warranty, any incident may be a breach of contract.
    fallback: Verwerker treft de maatregelen van artikel 32 AVG, zonder te garanderen dat die elk incident voorkomen.
  certificate-required:
    classes: beveiliging-*, infoplicht-present
    keywords: iso 27001, nen 7510, isae, soc 2, bio, baseline informatiebeveiliging, beveiligingsbeleid van <controller>
    verdict: alert
    severity: low
    reason:
      nl: Een norm of certificaat wordt een contractuele plicht. Ga na of de cliënt eraan voldoet.
      en: A standard or certificate becomes a contractual duty. Check that the client meets it.

  # Data breaches
  breach-notice-workable:
    classes: datalek-zsm, datalek-36uur, datalek-48uur
    verdict: ok
    reason:
      nl: Een haalbare meldtermijn.
      en: A workable deadline for notice.
  breach-notice-tight:
    classes: datalek-24uur
    verdict: alert
    severity: low
    reason:
      nl: 24 uur is gebruikelijk, maar vraagt bereikbaarheid in het weekend.
      en: 24 hours is usual, but needs cover at weekends.
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 48 uur na ontdekking.
  breach-notice-too-tight:
    classes: datalek-8uur, datalek-12uur
    verdict: not ok
    severity: high
    reason:
      nl: Een termijn van 12 uur of minder is zelden haalbaar.
      en: A deadline of 12 hours or less can seldom be met.
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 48 uur na ontdekking.
  breach-notice-long:
    classes: datalek-72uur
    verdict: alert
    severity: low
    reason:
      nl: Ruim, maar de wet eist ook dan een melding zonder onredelijke vertraging (artikel 33 lid 2 AVG).
      en: Generous, but the law still requires notice without undue delay (article 33(2) GDPR).
    fallback: Verwerker meldt een datalek zonder onredelijke vertraging en uiterlijk 48 uur na ontdekking.
  breach-notice-widened:
    classes: datalek-*
    keywords: vermoeden, vermoedt, vermoed, vermoedelijk|mogelijk|dreigend*|potentieel <breach>, poging*, na ... ontstaan|plaatsvinden|optreden
    unless: <not>
    verdict: alert
    reason:
      nl: De meldplicht geldt al bij een vermoeden, of de termijn loopt al vóór de ontdekking.
      en: Notice is due on mere suspicion, or the clock starts before discovery.
    fallback: De meldplicht ontstaat zodra Verwerker kennis heeft van een datalek.

  # Sub-processors and transfers
  subprocessors-general:
    classes: subverwerkers-algemeen
    verdict: ok
    reason:
      nl: De verwerker kan zijn leveranciers zelf kiezen.
      en: The processor can choose its own suppliers.
  subprocessors-by-permission:
    classes: subverwerkers-specifiek
    verdict: not ok
    reason:
      nl: Elke klant kan een wissel van leverancier tegenhouden.
      en: Every customer can block a change of supplier.
    fallback: Verwerker mag subverwerkers inschakelen. Hij meldt wijzigingen dertig dagen vooraf, zodat bezwaar mogelijk is.
  objection-blocks:
    classes: subverwerkers-present, subverwerkers-algemeen
    keywords: bezwaar ... niet ingeschakeld|ingezet|in, bezwaar ... ziet|zien ... af, veto*, zonder opgave
    verdict: alert
    reason:
      nl: Een bezwaar werkt als een veto.
      en: An objection works as a veto.
    fallback: Wordt een redelijk bezwaar niet opgelost, dan mag elke partij de betrokken dienst opzeggen.
  transfers-allowed:
    classes: doorgifte-toegestaan
    verdict: ok
    reason:
      nl: Doorgifte kan zonder aparte toestemming; hoofdstuk V AVG blijft gelden.
      en: Transfers need no separate permission; chapter V GDPR still applies.
  transfers-banned:
    classes: doorgifte-verboden
    verdict: alert
    reason:
      nl: Ga na of hosting, ondersteuning en alle subverwerkers echt binnen de EER blijven.
      en: Check that hosting, support and every sub-processor really stay within the EEA.
    fallback: Doorgifte buiten de EER is toegestaan als aan hoofdstuk V AVG is voldaan.

  # Assistance and audits
  processor-answers-requests:
    classes: verzoeken-zelf
    verdict: alert
    reason:
      nl: De verwerker neemt werk en risico van de verwerkingsverantwoordelijke over.
      en: The processor takes over the controller's work and risk.
    fallback: Verwerker stuurt verzoeken door; Verwerkingsverantwoordelijke handelt ze af.
  assistance-paid:
    classes: bijstand-kosten
    keywords: <charges>, <controller-pays>
    unless: <not>
    verdict: ok
    reason:
      nl: De bijstand wordt vergoed.
      en: Assistance is paid for.
  assistance-unpaid:
    classes: bijstand-kosten
    unless: <charges>, <controller-pays>
    verdict: alert
    reason:
      nl: Het blijkt niet dat de bijstand wordt vergoed.
      en: It is not clear that assistance is paid for.
    fallback: Verwerker mag de redelijke kosten van bijstand in rekening brengen.
  independent-audit:
    classes: audit-derde
    verdict: ok
    reason:
      nl: Een onafhankelijke derde doet de audit.
      en: An independent third party does the audit.
  controller-may-audit:
    classes: audit-zelf
    verdict: alert
    severity: low
    reason:
      nl: De klant mag zelf controleren. Ga na of frequentie, aankondiging en kosten zijn begrensd.
      en: The customer may audit by itself. Check that frequency, notice and cost are bounded.
    fallback: Een audit vindt ten hoogste jaarlijks plaats, dertig dagen na aankondiging, onder geheimhouding en op kosten van de aanvrager.
  audit-at-any-time:
    classes: audit-*
    keywords: te allen tijde, op elk|ieder moment, onaangekondigd*, zonder ... aankondiging|kennisgeving, zo vaak, onbeperkt*
    unless: <not>
    verdict: not ok
    reason:
      nl: Audits kunnen onbeperkt of onaangekondigd plaatsvinden.
      en: Audits can be unlimited or unannounced.
    fallback: Een audit vindt ten hoogste jaarlijks plaats, dertig dagen na aankondiging, onder geheimhouding en op kosten van de aanvrager.

  # Liability
  liability-capped:
    classes: aansprakelijkheid-beperkt
    verdict: ok
    reason:
      nl: De aansprakelijkheid is beperkt.
      en: Liability is limited.
  cap-high-or-for-controller:
    classes: aansprakelijkheid-beperkt
    keywords: miljoen, 000.000, aansprakelijkheid van <controller>, <controller> is <not> aansprakelijk, tenzij, behalve, geldt niet
    unless: <usual-exception>
    verdict: alert
    reason:
      nl: Het plafond is hoog, kent een uitzondering of beschermt de andere partij.
      en: The cap is high, has an exception or protects the other party.
  liability-elsewhere:
    classes: aansprakelijkheid-hoofdovk
    verdict: alert
    severity: low
    reason:
      nl: Ga na of het andere document de aansprakelijkheid ook echt beperkt.
      en: Check that the other document really limits liability.
  liability-unlimited:
    classes: aansprakelijkheid-onbeperkt
    unless: <usual-exception>
    verdict: not ok
    severity: high
    reason:
      nl: De aansprakelijkheid is onbeperkt, of het plafond geldt niet.
      en: Liability is unlimited, or the cap does not apply.
    fallback: De aansprakelijkheid van Verwerker is per jaar beperkt tot de vergoeding over twaalf maanden, behalve bij opzet of bewuste roekeloosheid.
  usual-exception-to-cap:
    classes: aansprakelijkheid-onbeperkt
    keywords: <usual-exception>
    verdict: ok
    reason:
      nl: Bij opzet of bewuste roekeloosheid houdt een beperking toch geen stand.
      en: A cap does not hold anyway in case of intent or deliberate recklessness.
  wider-exception-to-cap:
    classes: aansprakelijkheid-onbeperkt
    keywords: boete*, <breach>, geheimhouding*, schending, <indemnifies>, avg, beveiliging*, alle schade
    about: <usual-exception>
    verdict: not ok
    severity: high
    reason:
      nl: Het plafond vervalt in meer gevallen dan opzet of bewuste roekeloosheid.
      en: The cap falls away in more cases than intent or deliberate recklessness.
    fallback: De beperking vervalt alleen bij opzet of bewuste roekeloosheid van de leiding van Verwerker.
  processor-liable:
    classes: aansprakelijkheid-present
    keywords: <processor> is|zijn|blijft ... aansprakelijk, is|zijn <processor> ... aansprakelijk, <processor> vergoedt|vergoeden, *verzeker*
    unless: <not>, <only>
    verdict: alert
    reason:
      nl: Ga na of hier een plafond geldt en of de verzekering van de cliënt dit dekt.
      en: Check that a cap applies here and that the client's insurance covers it.
  controller-indemnifies:
    classes: aansprakelijkheid-vrijwaring
    keywords: <controller-indemnifies>
    verdict: ok
    reason:
      nl: De verwerkingsverantwoordelijke vrijwaart de verwerker.
      en: The controller indemnifies the processor.
  indemnity-denied-or-mutual:
    classes: aansprakelijkheid-vrijwaring
    keywords: <mutual>, <indemnifies> <processor> <not>, geen <indemnifies>
    verdict: alert
    reason:
      nl: De vrijwaring is wederzijds of wordt ontkend. Lees wat zij dekt.
      en: The indemnity is mutual or is denied. Read what it covers.
  fines:
    classes: aansprakelijkheid-boete
    verdict: not ok
    severity: high
    reason:
      nl: Een boeteregeling. Boetes zijn zelden verzekerd; lees wie betaalt.
      en: A penalty or fine. These are seldom insured; read who pays.
    fallback: Elke partij draagt de boetes die haar zelf worden opgelegd. Een contractuele boete is niet verschuldigd.

  # The end, changes and precedence
  termination-right:
    classes: looptijd-ontbinden
    verdict: alert
    reason:
      nl: Een recht om op te zeggen of te ontbinden. Lees wie het heeft, en of het de hoofdovereenkomst raakt.
      en: A right to terminate. Read who has it, and whether it reaches the main agreement.
    fallback: Ontbinding kan alleen bij een wezenlijke tekortkoming die dertig dagen na ingebrekestelling niet is hersteld.
  end-of-processing:
    classes: retour-vernietigen, retour-retour, retour-keuze-vv
    verdict: ok
    reason:
      nl: Teruggave of verwijdering na afloop is een wettelijke plicht.
      en: Return or deletion at the end is a statutory duty.
  processor-chooses-return:
    classes: retour-keuze-vw
    verdict: alert
    severity: low
    reason:
      nl: Gunstig, maar artikel 28 lid 3 onder g AVG geeft de keuze aan de verwerkingsverantwoordelijke.
      en: Convenient, but article 28(3)(g) GDPR gives the choice to the controller.
    fallback: Maakt Verwerkingsverantwoordelijke binnen dertig dagen geen keuze, dan wist Verwerker de persoonsgegevens.
  controller-dictates-format:
    classes: retour-*
    keywords: door <controller> ... formaat|vorm|wijze, gewenste formaat|vorm, migratie*, opvolgend*, opvolger
    verdict: alert
    severity: low
    reason:
      nl: De overdracht kan maatwerk vragen.
      en: The handover may need custom work.
    fallback: Teruggave gebeurt in een gangbaar formaat; verdere hulp wordt vergoed tegen de geldende tarieven.
  processor-may-amend:
    classes: wijziging-alleenvw
    verdict: ok
    reason:
      nl: De verwerker kan de afspraken voor alle klanten gelijk houden.
      en: The processor can keep the terms the same for all customers.
  controller-may-amend:
    classes: wijziging-alleenvv
    verdict: not ok
    severity: high
    reason:
      nl: De verwerkingsverantwoordelijke kan de plichten eenzijdig verzwaren.
      en: The controller can add to the duties by itself.
    fallback: Wijzigingen gelden alleen als beide partijen er schriftelijk mee instemmen.
  precedence-over-cap:
    classes: rangorde-present
    keywords: aansprakelijkheid*
    verdict: alert
    reason:
      nl: De rangorde raakt de aansprakelijkheid. Ga na of het plafond overeind blijft.
      en: The order of precedence touches liability. Check that the cap survives.
    fallback: De beperking van aansprakelijkheid uit de hoofdovereenkomst gaat steeds voor.
  change-of-control:
    classes: overdracht-present
    keywords: zeggenschap*, overname, overgenomen, fusie, aandeelhouder*, change of control
    together_with: <permission>, opzeg*, ontbind*, beëindig*
    verdict: alert
    reason:
      nl: Een overname van de verwerker vraagt toestemming of geeft een opzegrecht.
      en: A takeover of the processor needs permission or gives a right to terminate.
    fallback: Verwerker mag deze overeenkomst met zijn onderneming overdragen en meldt dat vooraf.
