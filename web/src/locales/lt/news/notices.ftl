no-news = Kol kas tuščia. Čia matysite kvietimus ir žinias apie savo stalus bei turnyrus.
more-news = Dar { $more }
onward =
    .table = Eiti prie stalo
    .result = Žiūrėti rezultatą
    .lobby = Rasti stalą
    .tournament = Atverti turnyrą
    .calendar = Kiti turnyrai
    .account = Jūsų paskyra
    .friends = Jūsų draugai
notice-invited = { $name } kviečia jus žaisti: { $game }.
    .late = { $name } kvietė jus žaisti: { $game }. Tas stalas nebelaukia.
notice-rematch = { $name } siūlo revanšą: { $game }.
notice-removed = { $game }: stalo šeimininkas ({ $name }) atlaisvino jūsų vietą.
notice-seat_lapsed = { $game }: jūsų vieta atlaisvinta, nes iki partijos pradžios jūsų nebuvo prie stalo.
notice-booking_lapsed = { $game }: vieta jums neatiteko, nes dalijant stalo puslapis buvo užvertas.
notice-table_closed = { $game }: jūsų stalas uždarytas, nes kažkas išėjo arba neatėjo.
notice-stood_in = { $game }: jūsų nesulaukė, todėl už jus sėdo botas. Iki partijos pabaigos galite grįžti į savo vietą.
notice-forfeited = { $game }: reitinguojama partija baigėsi be jūsų arba didžiąją jos dalį sužaidė botas. Tai pralaimėjimas.
notice-host_changed = { $game }: neatsakėte, todėl stalo šeimininkas dabar { $name }. Jūsų vieta liko jums.
notice-claim_refused = { $game }: jūsų prašymas užimti vietą nepatenkintas. Galite prašyti dar kartą arba grįžti į naršyklę, kurioje žaidėte.
notice-seat_claimed = { $game }: jūsų vieta atiduota žaidėjui iš kitos naršyklės ({ $name }). Jei tai ne jūs, atsiimkite ją prie stalo.
notice-seat_taken_back = { $game }: vieta, kurios prašėte, grįžo ankstesniam žaidėjui: { $name }.
notice-cancelled = { $tournament }: turnyras atšauktas.
notice-moved = { $tournament }: pradžia perkelta į { $when }, nes klubas neveikė arba pasikeitė tvarkaraštis. Jūsų registracija galioja.
notice-partner_left = { $tournament }: jūsų partneris su jumis nebežaidžia. Jūs liekate turnyre. Kol nesate pasodinti, galite pakviesti kitą, o vėliau jį pakeis botas.
notice-not_checked_in = { $tournament }: nepatvirtinote dalyvavimo, todėl turnyras vyko be jūsų.
notice-series_ended = { $tournament }: tris kartus iš eilės niekas neatėjo, todėl jūsų turnyrų serija baigta.
notice-struck = { $tournament }: organizatorius arba moderatorius pašalino jus iš turnyro.
notice-no_show = { $tournament }: laiku neatėjote prie savo stalo, todėl iškritote.
notice-left_round = { $tournament }: žaidimas prie jūsų stalo baigėsi be jūsų, todėl toliau nežaidžiate.
notice-knocked_out = { $tournament }: šį turą pralaimėjote ir iškritote.
notice-bye = { $tournament }: { $number } ture jums nėra varžovo, todėl tai jūsų laisvas turas, be nuostolių. Likite klube.
notice-placed = { $tournament }: turnyras baigtas. Jūsų vieta: { $number }.
notice-medal = { $tournament }: laimėjote { $number ->
        [1] auksą
        [2] sidabrą
       *[3] bronzą
    }! Medalis – jūsų profilyje.
notice-mute = Moderatorius uždraudė jums rašyti iki { $when }. Žaisti galite, bet rašyti pokalbiuose ir keisti vardų – ne.
notice-unmute = Moderatorius panaikino draudimą. Vėl galite rašyti pokalbiuose.
notice-rename = Moderatorius pakeitė jūsų vardą. Jei turite paskyrą, junkitės nauju vardu.
notice-unlock = Vėl galite pasirinkti savo vardą.
notice-unban = Draudimas panaikintas. Sveiki sugrįžę.
