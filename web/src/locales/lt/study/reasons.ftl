lesser-hint = Tai įprasto boto patarimas: ekspertas dar nepasiruošęs.

because-forced = Kito ėjimo taisyklės neleidžia.
because-judgement = Paprastos taisyklės čia nėra: taip mano ekspertas.
because-beats = Ši korta kerta { $best }, kol kas vyriausią kirtyje.
because-beats_cheaply = Tai jauniausia jūsų korta, kuri kerta { $best }.
because-keeps = Taip { $kept } liks kitam kirčiui.
because-draws_trumps = Leidžiant kozirį ištraukiami kitų koziriai.
because-leads_a_winner = Varžovai neturi kuo jos nukirsti.
because-leads_the_top = Tai vyriausia likusi šios spalvos korta: ją kerta tik koziris.
because-risks_nothing = Pati ši korta neatiduoda nė vienos akies.
because-leaves_to_partner = Kirtį kol kas ima partneris.
