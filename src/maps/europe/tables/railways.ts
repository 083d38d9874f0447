// The main lines of 1914, by the towns of that year that they join. Model-written and approximate.
export const RAILWAYS = `
Dover, London, Birmingham, Manchester, Carlisle, Glasgow, Edinburgh, Aberdeen, Inverness
London, York, Newcastle, Edinburgh
Liverpool, Manchester, York, Hull
Norwich, London, Bristol, Plymouth
Cardiff, Bristol, Birmingham
London, Portsmouth
Belfast, Dublin, Cork
Dublin, Galway
Paris, Amiens, Boulogne
Amiens, Lille, Brussels, Antwerp, The Hague, Amsterdam, Groningen
Paris, Rouen
Paris, Cherbourg
Paris, Rennes, Brest
Paris, Orléans, Tours, Bordeaux, Bayonne, Burgos, Valladolid, Madrid
Tours, Nantes, La Rochelle, Bordeaux, Toulouse, Montpellier, Avignon
Orléans, Limoges, Toulouse
Paris, Clermont-Ferrand, Montpellier, Barcelona
Paris, Dijon, Lyon, Avignon, Marseille, Nice, Genoa, Livorno, Rome, Naples, Reggio
Dijon, Besançon, Basel, Zürich, Innsbruck, Salzburg
Lyon, Geneva, Bern, Zürich, Milan
Lyon, Turin, Milan, Verona, Venice, Trieste
Turin, Genoa, Milan, Bologna, Ancona, Bari, Taranto, Cosenza
Messina, Palermo
Messina, Catania
Paris, Reims, Metz, Strassburg, Stuttgart, Munich, Salzburg, Linz, Vienna
Paris, Liège, Cologne, Essen, Hanover, Berlin, Posen, Thorn, Warsaw
Liège, Brussels, Luxembourg, Metz, Frankfurt, Erfurt, Leipzig, Berlin
Amsterdam, Essen, Bremen, Hamburg, Kiel, Flensburg, Aarhus
Cologne, Frankfurt, Strassburg, Basel, Bern
Hamburg, Hanover, Kassel, Frankfurt, Nuremberg, Regensburg, Linz
Hanover, Magdeburg, Leipzig, Dresden, Breslau
Leipzig, Nuremberg, Munich, Innsbruck, Trient, Verona, Bologna, Florence, Rome
Hamburg, Berlin, Dresden, Prague, Brünn, Vienna, Graz, Laibach, Trieste
Nuremberg, Pilsen, Prague
Stralsund, Berlin, Stettin, Danzig, Königsberg, Vilna
Königsberg, Memel
Berlin, Breslau, Krakau, Lemberg, Czernowitz, Iași, Kishinev, Odessa
Vienna, Krakau, Łódź, Warsaw, Grodno, Vilna, Dvinsk, Pskov, St Petersburg
Warsaw, Brest-Litovsk, Minsk, Smolensk, Moscow, Yaroslavl, Vologda, Archangel
Warsaw, Lublin, Rovno, Kiev, Kursk
Lemberg, Rovno, Brest-Litovsk, Gomel
Vilna, Minsk, Gomel, Poltava
Riga, Dvinsk, Vitebsk, Smolensk, Orel
Riga, Dorpat, Reval, Narva, St Petersburg, Vologda
Åbo, Helsingfors, Vyborg, St Petersburg, Tver, Moscow, Tula, Orel, Kursk, Kharkov, Yekaterinoslav, Sevastopol
Helsingfors, Uleåborg, Torneå
Odessa, Kiev, Poltava, Kharkov
Malmö, Norrköping, Stockholm, Gävle, Umeå, Narvik
Malmö, Gothenburg, Kristiania, Trondhjem, Gävle
Bergen, Kristiania, Stockholm, Gothenburg
Vienna, Pressburg, Budapest, Belgrade, Niš, Sofia, Plovdiv, Adrianople, Constantinople
Budapest, Szeged, Temesvár, Bucharest, Constanța
Budapest, Debrecen, Kolozsvár, Brassó, Bucharest, Ruse, Varna, Sofia
Budapest, Kassa, Lemberg
Bucharest, Galați, Iași
Budapest, Agram, Laibach
Budapest, Pécs, Sarajevo, Ragusa
Agram, Belgrade
Niš, Skoplje, Salonica, Bitolj
Salonica, Adrianople
Larissa, Athens, Patras
Constantinople, İzmit, Eskişehir, Angora
Eskişehir, Konya, Smyrna
Madrid, Zaragoza, Tarragona, Barcelona
Zaragoza, Pamplona
Tarragona, Valencia, Madrid, Cartagena
Madrid, Córdoba, Seville, Cádiz
Córdoba, Málaga, Granada
Madrid, Badajoz, Lisbon, Coimbra, Porto, Salamanca, Valladolid, León, La Coruña
León, Oviedo
Burgos, Bilbao
Lisbon, Faro
Tlemcen, Oran, Algiers, Constantine, Bône, Tunis, Sousse
`;
