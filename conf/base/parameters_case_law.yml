# docs/case-law.md lists every setting with its default.
case_law:
  path: data/01_raw/rulings
  gold: null  # data/01_raw/rulings_gold.csv labels the sample

  # Only conf/ can change which methods there are, because that decides the nodes.
  methods:
    - {name: linear, model: linear, labels: cues, opening_words: 150, weight: 0.6}

  models:
    linear: {kind: linear, character_weight: 0}

  cues:
    fallback_area: general

  cleaning:
    formulas:
      - reason: article 81 RO
        phrases:
          - art|artikel|artikelen 81 ... RO
          - art|artikel|artikelen 81 ... R.O
          - art|artikel|artikelen 81 ... rechterlijke organisatie
          - 81RO
      - reason: article 80a RO
        phrases: [80a ... RO, 80a ... R.O, 80a ... rechterlijke organisatie, 80aRO]
      - reason: cassation inadmissible
        phrases:
          - verklaart ... in cassatie niet-ontvankelijk
          - Hoge Raad verklaart ... niet-ontvankelijk
          - verklaart ... cassatieberoep|cassatieberoepen niet-ontvankelijk
          - verklaart ... niet-ontvankelijk in ... cassatie|cassatieberoep

  lda:
    # Function words of four letters or more, then the general words of Table 10 of de Ronde (2021).
    stop_words: >-
      aldus alle alleen alles alsmede andere anders bent betreffende binnen boven daar daarbij daarin daarna daarom
      daartegen daarvan daarvoor derhalve deze dient doch doen door echter eens eerst elke geen geweest haar hadden hebben
      heeft hetgeen hier hierna hierbij hiervoor hoewel iemand iets immers indien ingevolge inzake jegens komen komt kunnen
      maar meer mede mijn moet moeten mogen naar nadat namens niet niets noch omdat omtrent onder onze over reeds slechts
      sinds tegen tenzij terwijl tevens toch toen tussen vanaf veel volgens voor voorts waar waarbij waarin waarop waarvan
      wanneer want waren welk welke werd werden wezen willen worden wordt zelf zich zijn zoals zodat zonder zouden zowel
      zulks zullen
      ecli ntfr verweerder verweerders eiser eisers eiseres arrest rechtbank

  # `keywords` are those of Table 3 of de Ronde (2021), with its typos mended; a list holds the spellings of one keyword.
  # `names` name a tax of the area, repealed ones too, and `terms` merely point to it. A * stands for any letters.
  areas:
    - name: income
      keywords:
        - [inkomstenbelasting, IB]
        - [fiscale partner, fiscale partners]
        - winst uit onderneming
        - ondernemersaftrek
        - belastbaar|belastbare inkomen uit werk en woning
        - belastbaar|belastbare inkomen uit sparen en beleggen
      names: [inkomstenbelasting*, IB, IB-PVV, vermogensbelasting]
      terms: [winst uit onderneming, werk en woning, sparen en beleggen, aanmerkelijk belang, aanmerkelijkbelang*, box,
        eigen woning, eigenwoning*, kapitaalverzekering*, lijfrente*, ondernemersaftrek, zelfstandigenaftrek, urencriterium,
        persoonsgebonden aftrek, specifieke zorgkosten, buitengewone lasten|uitgaven, giftenaftrek, scholingsuitgaven,
        belastbaar|belastbare|onzuiver inkomen, verzamelinkomen, heffingskorting*, fiscaal|fiscale partner*, oudedagsreserve,
        overige werkzaamheden, terbeschikkingstellingsregeling, landbouwvrijstelling, huurwaardeforfait, stakingswinst,
        rendementsgrondslag, belastingvrije som, tariefgroep, inkomensafhankelijke bijdrage, goed koopmansgebruik, gift|giften,
        drijven van een onderneming, ondernemingsvermogen, privevermogen, "*investeringsaftrek", herinvesteringsreserve,
        vervangingsreserve, willekeurige afschrijving, geruisloze omzetting|doorschuiving, alimentatie, middeling]

    - name: corporate_dividend
      keywords: [[vennootschapsbelasting, VPB], dividendbelasting, dividend, deelneming, deelnemingsvrijstelling]
      names: [vennootschapsbelasting*, Vpb, dividendbelasting*, winstbelasting, minimumbelasting]
      terms: [deelnemingsvrijstelling, belastbaar bedrag, belastbare winst, fiscale beleggingsinstelling*, innovatiebox,
        liquidatieverlies*, moedermaatschappij*, dochtermaatschappij*, voeging*, ontvoeging*, bedrijfsfusie, afsplitsing,
        juridische fusie, verkapt dividend, winstuitdeling, informeel kapitaal, functionele valuta, houdsterverlie*,
        renteaftrekbeperking*, belastingplichtig|belastingplichtige lichaam|lichamen, verbonden lichaam|lichamen]

    - name: inheritance_gift
      keywords: [erfbelasting, schenkbelasting, erfrecht, schenkingsrecht, successiewet]
      names: [erfbelasting, schenkbelasting, successierecht*, successiebelasting, schenkingsrecht, successiewet,
        recht|rechten van successie|schenking|overgang]
      terms: [nalatenschap*, erflater, erflaatster, legaat, testament, bedrijfsopvolgingsregeling, erfrechtelijke verkrijging]

    - name: turnover
      keywords:
        - [omzetbelasting, OB]
        - [verlaagd tarief btw, verlaagd|verlaagde btw-tarief]
        - [normaal tarief btw, normaal|normale btw-tarief]
        - [btw-aftrek, aftrek van btw]
        - nul-tarief
      names: [omzetbelasting*, btw*, Wet OB, belasting over de toegevoegde waarde]
      terms: [voorbelasting, zesde richtlijn, nul-tarief, verlaagd|verlaagde tarief, intracommunautaire, tabel I|II,
        kleineondernemersregeling, margeregeling, verleggingsregeling, levering|leveringen van goederen]

    - name: transfer
      keywords:
        - overdrachtsbelasting
        - assurantiebelasting
        - fictieve onroerende zaak|zaken
        - wet op belastingen van rechtsverkeer
        - [wet BRV|BVR, WBRV]
      names: [overdrachtsbelasting, assurantiebelasting, kapitaalsbelasting, beursbelasting, belastingen van rechtsverkeer,
        WBR, WBRV, BRV, registratierecht]
      terms: [fictieve onroerende zaak|zaken, startersvrijstelling, onroerendezaakrechtspersoon, bijeenbrengen van kapitaal]

    - name: wage
      keywords: [[loonbelasting, LB], loonheffing|loonheffingen, gebruikelijkloonregeling]
      names: [loonbelasting*, loonheffing*, Wet LB, afdrachtvermindering*, 30%-regeling, 35%-regeling,
        premie|premies werknemersverzekeringen]
      terms: [inhoudingsplichtige*, werkgever*, werknemer*, dienstbetrekking, eindheffing*, pseudo-eindheffing, gebruikelijk loon,
        gebruikelijkloonregeling, werkkostenregeling, pensioenregeling*, loonadministratie, vrije vergoeding*|verstrekking*,
        sectorindeling, gedifferentieerde premie, loonkostenvoordeel]

    - name: car
      keywords: [autobelasting|autobelastingen, personenauto, motorrijtuigen, BPM]
      names: [autobelasting*, BPM, motorrijtuigenbelasting, MRB, BZM, belasting zware motorrijtuigen, wegenbelasting,
        belasting van|op personenauto*, bijzondere verbruiksbelasting, eurovignet, vrachtwagenheffing]
      terms: [motorrijtuig*, kentekenregister, koerslijst*, handelsinkoopwaarde, CO2-uitstoot, bestelauto*, kampeerauto*]

    - name: environmental
      keywords: [milieuheffing|milieuheffingen, wet milieubeheer, afvalstoffenbelasting, afvalstoffenheffing,
        afvalstoffenwet, kolenbelasting, energiebelasting, leidingwater]
      names: [milieuheffing*, milieubelasting*, milieugrondslag, Wbm, afvalstoffenbelasting, afvalstoffenheffing,
        kolenbelasting, energiebelasting, belasting op leidingwater, leidingwaterbelasting, grondwaterbelasting,
        brandstoffenbelasting, verpakkingenbelasting, vliegbelasting, CO2-heffing, opslag duurzame energie,
        overschotheffing, mineralenheffing*, fosfaatheffing, stikstofheffing, meststoffenwet]
      terms: [wet milieubeheer, afvalstoffenwet, leidingwater, aardgas, dierlijke meststoffen]

    - name: customs
      keywords: [douane, dumpingrechten|antidumpingrechten, accijns, communautair douanewetboek]
      names: [douanerecht*, douanewet*, douaneschuld, invoerrecht*, recht|rechten bij invoer, "*dumpingrecht*", "*accijns*",
        accijnzen, uitnodiging|uitnodigingen tot betaling, UTB, tariefinlichting*, landbouwheffing*, CDW, DWU,
        verbruiksbelasting van|op alcoholvrije]
      terms: [douane*, gecombineerde nomenclatuur, GN-code, tariefpost, postonderverdeling, vrije verkeer, minerale olie|olien,
        tabaksproduct*, tariefcommissie]

    - name: various
      keywords: [[kansspelbelasting, wkb, ksb], bankenbelasting, [verhuurderheffing, wvh]]
      names: [kansspelbelasting, KSB, bankenbelasting, verhuurderheffing, verhuurdersheffing]
      terms: [kansspel*, maatregelen woningmarkt]

    # Nearly every ruling cites procedural law, so it counts for less.
    - name: general
      weight: 0.5
      keywords:
        - [algemene wet bestuursrecht, AWB]
        - [algemene wet inzake rijksbelastingen, AWR]
        - pro-forma
        - WOB
        - dwangsom
        - vergrijpboete
        - verzuimboete
      names: [algemene wet inzake rijksbelastingen, AWR, bestuurlijke boeten|boete|boetes, fiscaal bestuursrecht,
        informatiebeschikking, wrakingsverzoek, wrakingskamer, geheimhoudingskamer]
      terms: [algemene wet bestuursrecht, Awb, dwangsom*, vergrijpboete*, verzuimboete*, Wob, griffierecht, verzet,
        niet-ontvankelijk*, termijnoverschrijding, ingebrekestelling, hoorplicht, proceskostenvergoeding, heffingsrente,
        belastingrente, ambtshalve vermindering*, bewaarplicht, administratieplicht, fiscale nummer, aangiftebiljet*]

    - name: collection
      keywords: [[invorderingswet, IW], invorderingsrente, bestuurdersaansprakelijkheid]
      names: [invorderingswet, IW, invorderingsrente, leidraad invordering, kostenwet, bestuurdersaansprakelijkheid,
        inlenersaansprakelijkheid, ketenaansprakelijkheid, aansprakelijk gesteld, aansprakelijkstelling, vervolgingskosten,
        aanmaningskosten, betekeningskosten, kosten van vervolging|betekening, betalingsregeling]
      terms: [ontvanger, invordering, dwangbevel*, betalingsonmacht, uitstel van betaling, aanmaning,
        bodembeslag, bodemrecht, belastingschuld*, belastingdeurwaarder, g-rekening]

    - name: local
      keywords:
        - grondwet
        - provinciewet
        - gemeentewet
        - waterschapswet
        - waterschapsbelasting
        - [wet waardering onroerende zaken, wet WOZ]
        - waardepeildatum
        - onroerende-zaakbelasting|onroerende-zaakbelastingen
        - hondenbelasting
      names: [WOZ, waardering onroerende zaken, onroerende-zaakbelasting*, onroerendezaaksbelasting*, onroerende zaakbelasting*,
        onroerendezaak belasting*, onroerend-goedbelasting*, onroerend goedbelasting*, OZB, parkeerbelasting*, "*leges",
        legesverordening, hondenbelasting, forensenbelasting, "*toeristenbelasting", "*precario*", reclamebelasting,
        baatbelasting, bouwgrondbelasting, rioolheffing*, rioolrecht*, rioolafvoerrecht*, rioolaansluitrecht*,
        reinigingsrecht*, reinigingsheffing*, "*havengeld*", liggeld*, marktgeld*, grafrecht*, begraafrecht*,
        lijkbezorgingsrecht*, BIZ-bijdrage, roerende-ruimtebelasting*, vermakelijkheidsretributie, waterschapsbelasting*,
        waterschapslasten, waterschapsomslag*, ingezetenenomslag, watersysteemheffing, zuiveringsheffing,
        verontreinigingsheffing, gemeentelijke|lokale belasting*|heffing*]
      terms: [heffingsambtenaar, invorderingsambtenaar, waardepeildatum, vergelijkingsobject*, referentieobject*, gemeentewet,
        provinciewet, waterschap*, hoogheemraadschap*, zuiveringsschap, verordening op de heffing, burgemeester en wethouders,
        vervuilingseenhe*, parkeerautomaat, parkeervergunning, belastingsamenwerking, tarieventabel, opbrengstlimiet]

    - name: allowances
      keywords:
        - [algemene wet inkomensafhankelijke regelingen, awir]
        - zorgtoeslag
        - [wet op de zorgtoeslag, Wzt]
        - zorgverzekeringswet
        - huurtoeslag
        - wet op de huurtoeslag
        - kinderopvangtoeslag
        - wet kinderopvang
      names: [zorgtoeslag*, huurtoeslag*, kinderopvangtoeslag*, kindgebonden budget, kindertoeslag, Awir,
        inkomensafhankelijke regelingen, Belastingdienst|Dienst Toeslagen, hersteloperatie toeslagen]
      terms: [toeslagen, toeslagpartner*, toetsingsinkomen, berekeningsjaar, wet kinderopvang, gastouder*, medebewoner*]

    - name: international
      keywords:
        - internationale bijstandsverlening
        - [voorkoming dubbele belasting, voorkoming van dubbele belasting]
        - OESO-modelverdrag
        - verdrag
        - belastingverdrag
        - [internationaal verdrag inzake burgerrechten en politieke rechten, IVBPR]
        - EVRM
        - VWEU
        - fusierichtlijn
        - moeder-dochterrichtlijn
      names: [internationale bijstandsverlening, dubbele belasting*, "*belastingverdrag*", "*modelverdrag", Bvdb, WIB,
        belastingregeling voor het koninkrijk, BRK, wederzijdse bijstand, onderling overleg, onderlinge overlegprocedure*,
        uitwisseling van inlichtingen, inlichtingenuitwisseling]
      terms: [verdrag*, OESO*, autoriteit*, verdragsluitende, protocol, inwoner|inwoners van, heffingsrecht*, woonstaat, bronstaat, werkstaat, vaste inrichting,
        bronbelasting, verrekenprijzen, grensarbeider*, fusierichtlijn, moeder-dochterrichtlijn]
