# Subjects of conversation: countries and cities abroad. Model-written.
france:
  place: true
  words: França, Lyon, Marselha, Bordéus, Toulouse, Champigny
  say:
    - Estive trinta anos em França.
    - O meu filho vive em França.
  remarks:
    - A França recebeu muitos portugueses.
    - Muitas famílias portuguesas têm um pé em França.
  past:
    - O que era mais diferente em França?
    - Como era a vida em França, nesse tempo?
    - Com que ideia ficou dos franceses?
  present:
    - Que ideia tem da vida em França?
    - Conhece bem França?
paris:
  place: true
  words: Paris, Torre Eiffel
  say:
    - Fui porteira em Paris.
    - A minha neta mora perto de Paris.
  remarks:
    - Paris, com o Sena e a Torre Eiffel.
    - Em Paris vivem muitos portugueses.
  past:
    - Que impressão lhe deixou Paris?
    - Como era o dia a dia em Paris?
  present:
    - O que lhe desperta mais interesse em Paris?
    - O que lhe contam da vida em Paris?
germany:
  place: true
  words: Alemanha, Hamburgo, Estugarda, Berlim, Frankfurt, Munique
  unless: bola de Berlim, bolas de Berlim
  say:
    - O meu marido trabalhou na Alemanha.
    - Tenho uma filha na Alemanha.
  remarks:
    - Muitos portugueses fizeram vida na Alemanha.
    - A Alemanha tem fama de muita organização.
  past:
    - O que era mais diferente na Alemanha?
    - Como se lidava com a língua, na Alemanha?
  present:
    - Que ideia tem da vida na Alemanha?
    - Conhece bem a Alemanha?
switzerland:
  place: true
  words: Suíça, Genebra, Zurique, Lausana
  say:
    - Fiz muitas temporadas na Suíça.
    - Os meus netos nasceram na Suíça.
  remarks:
    - A Suíça, país de montanhas e de lagos.
    - A Suíça tem fama de ordem e de pontualidade.
  past:
    - Como era a vida na Suíça?
    - O que se estranhava mais na Suíça?
  present:
    - Que ideia tem da vida na Suíça?
    - Conhece as montanhas da Suíça?
luxembourg:
  place: true
  words: Luxemburgo
  say:
    - Vivemos vinte anos no Luxemburgo.
    - O meu mais novo está no Luxemburgo.
  remarks:
    - No Luxemburgo ouve-se muito português.
    - O Luxemburgo é país pequeno, de muitas línguas.
  past:
    - Como era a vida no Luxemburgo?
    - Onde se juntavam os portugueses, no Luxemburgo?
  present:
    - Que ideia tem da vida no Luxemburgo?
    - Conhece bem o Luxemburgo?
belgium:
  place: true
  words: Bélgica, Bruxelas
  unless: couve de Bruxelas, couves de Bruxelas
  say:
    - O meu irmão foi para a Bélgica.
    - A minha neta trabalha em Bruxelas.
  remarks:
    - A Bélgica, terra de bom chocolate.
    - Na Bélgica fala-se mais do que uma língua.
  past:
    - O que era mais diferente na Bélgica?
    - Como eram recebidos os portugueses na Bélgica?
  present:
    - Que ideia tem da vida na Bélgica?
    - Já teve ocasião de conhecer a Bélgica?
netherlands:
  place: true
  words: Holanda, Países Baixos, Amesterdão, Roterdão
  say:
    - Trabalhei nos barcos, na Holanda.
    - O meu neto foi viver para a Holanda.
  remarks:
    - A Holanda, terra de canais e de tulipas.
    - A Holanda ganhou muita terra ao mar.
  past:
    - O que era mais diferente na Holanda?
    - Como era o dia a dia na Holanda?
  present:
    - Que ideia tem da vida na Holanda?
    - O que lhe desperta mais curiosidade na Holanda?
england:
  place: true
  words: Inglaterra, Londres, Reino Unido
  say:
    - Trabalhei num hotel em Londres.
    - A minha neta é enfermeira em Inglaterra.
  remarks:
    - A Inglaterra, onde se conduz pela esquerda.
    - A Inglaterra tem costumes muito seus.
  past:
    - O que se estranhava mais em Inglaterra?
    - Com que ideia ficou dos ingleses?
  present:
    - Que ideia tem da vida em Inglaterra?
    - Conhece bem Inglaterra?
spain:
  place: true
  words: Espanha, Madrid, Barcelona, Badajoz, Galiza, Sevilha, Vigo, Salamanca
  say:
    - Íamos a Espanha comprar caramelos.
    - O meu sobrinho vive em Madrid.
  remarks:
    - Espanha, a nossa vizinha do lado.
    - Espanha fica perto, mas tem outros costumes.
  past:
    - O que era mais diferente em Espanha?
    - O que se costumava trazer de Espanha?
  present:
    - O que acha mais diferente em Espanha?
    - Entende-se bem com a fala dos espanhóis?
italy:
  place: true
  words: Itália, Roma, Veneza, Milão
  say:
    - Fomos a Roma ver o Papa.
    - Meu avô veio da Itália.
  remarks:
    - A Itália tem história em cada esquina.
    - A Itália muda muito de norte a sul.
  past:
    - Que histórias guarda de Itália?
    - Que sabores lhe lembram a Itália?
  present:
    - O que lhe desperta mais interesse em Itália?
    - Gosta da comida de Itália?
united_states:
  place: true
  words: Estados Unidos, na América, para a América, da América, Nova Iorque, Nova York, Newark, Boston, Califórnia
  unless: América do Sul, América Latina
  say:
    - O meu tio foi para a América.
    - Tenho primos nos Estados Unidos.
  remarks:
    - A América levou muita gente de cá.
    - Na América, as distâncias são enormes.
  past:
    - O que se contava da vida na América?
    - O que era mais diferente na América?
  present:
    - Que ideia tem da vida na América?
    - Conhece bem a América?
canada:
  place: true
  words: Canadá, Toronto, Montreal
  say:
    - Vivi quinze anos no Canadá.
    - A minha irmã está em Toronto.
  remarks:
    - O Canadá, país enorme e de invernos compridos.
    - No Canadá há grandes comunidades portuguesas.
  past:
    - Como era a vida no Canadá?
    - Como se aguentava o frio do Canadá?
  present:
    - Que ideia tem da vida no Canadá?
    - Conhece bem o Canadá?
venezuela:
  place: true
  words: Venezuela, Caracas
  say:
    - Tivemos uma padaria na Venezuela.
    - Ainda tenho família em Caracas.
  remarks:
    - Muitos portugueses fizeram vida na Venezuela.
    - A Venezuela mudou muito com os anos.
  past:
    - Como era a Venezuela nesse tempo?
    - De que viviam os portugueses na Venezuela?
  present:
    - Que notícias lhe chegam da Venezuela?
    - Que ligação tem à Venezuela?
brazil:
  place: true
  words: Brasil
  say:
    - O meu avô foi para o Brasil e por lá ficou.
    - Tenho família no Brasil.
  remarks:
    - O Brasil, tão grande e com a mesma língua.
    - O Brasil e Portugal têm muita família em comum.
  past:
    - Como era a vida no Brasil, nesse tempo?
    - Que histórias guarda do Brasil?
  present:
    - O que lhe agrada mais no Brasil?
    - Que parte do Brasil lhe diz mais?
sao_paulo:
  place: true
  words: São Paulo
  say:
    - A gente veio pra São Paulo quando eu era pequena.
    - Tenho um primo em São Paulo.
  remarks:
    - São Paulo, a maior cidade do Brasil.
    - São Paulo junta gente de todo o mundo.
  past:
    - Como era São Paulo nesse tempo?
    - O que impressionava mais em São Paulo?
    - Que zona de São Paulo conheceu melhor?
  present:
    - O que acha da vida em São Paulo?
    - Que zona de São Paulo conhece melhor?
rio_de_janeiro:
  place: true
  words: Rio de Janeiro, Copacabana, carioca + Rio
  say:
    - O meu tio tinha um armazém no Rio de Janeiro.
    - Eu morava no Rio de Janeiro, né.
  remarks:
    - O Rio, com o Cristo Redentor lá no alto.
    - O Rio fica entre os morros e o mar.
  past:
    - Como era o Rio de Janeiro nesse tempo?
    - Que imagem guarda do Rio de Janeiro?
  present:
    - O que lhe agrada no Rio de Janeiro?
    - Conhece bem o Rio de Janeiro?
angola:
  place: true
  words: Angola, Luanda, Benguela, Lobito, Huambo, Nova Lisboa
  say:
    - Estive em Angola dois anos.
    - A minha filha nasceu em Luanda.
  remarks:
    - Angola marcou a vida de muitas famílias.
    - Angola é uma terra imensa.
  past:
    - Que lembranças tem de Angola?
    - Como era o dia a dia em Angola?
  present:
    - O que lhe vem à ideia quando pensa em Angola?
    - Que notícias lhe chegam de Angola?
mozambique:
  place: true
  words: Moçambique, Lourenço Marques, Maputo, Nampula
  say:
    - Vivemos em Lourenço Marques até setenta e cinco.
    - O meu irmão esteve em Moçambique.
  remarks:
    - Moçambique, à beira do oceano Índico.
    - Moçambique ficou na memória de muita gente.
  past:
    - Que lembranças tem de Moçambique?
    - Como eram os dias em Moçambique?
  present:
    - O que lhe vem à ideia quando pensa em Moçambique?
    - Que notícias lhe chegam de Moçambique?
guinea:
  place: true
  words: Guiné, Bissau
  say:
    - Mandaram-me para a Guiné em sessenta e oito.
    - O meu marido esteve na Guiné.
  remarks:
    - A Guiné marcou muita gente.
    - A Guiné é terra de muitos rios e povos.
  past:
    - O que gostaria de contar sobre a Guiné?
    - Como iam e vinham as notícias da Guiné?
  present:
    - O que lhe vem à ideia quando se fala da Guiné?
    - Costuma falar da Guiné com alguém?
cape_verde:
  place: true
  words: Cabo Verde, Mindelo + ilha
  say:
    - Nasci em Cabo Verde e vim para cá nova.
    - Uma das funcionárias é de Cabo Verde.
  remarks:
    - Cabo Verde, terra da morna e da cachupa.
    - Cabo Verde tem filhos espalhados pelo mundo.
  past:
    - Que histórias guarda de Cabo Verde?
    - Como se vivia em Cabo Verde, nesse tempo?
  present:
    - O que lhe vem à ideia quando pensa em Cabo Verde?
    - Gosta da música de Cabo Verde?
sao_tome:
  place: true
  words: São Tomé e Príncipe, em São Tomé, para São Tomé, ilha de São Tomé
  say:
    - O meu pai trabalhou numa roça em São Tomé.
    - A minha neta foi para São Tomé.
  remarks:
    - São Tomé, a ilha do cacau.
    - São Tomé fica mesmo junto ao equador.
  past:
    - Como era a vida em São Tomé?
    - Que histórias guarda de São Tomé?
  present:
    - Que ideia tem da vida em São Tomé?
    - O que lhe contam de São Tomé?
south_africa:
  place: true
  words: África do Sul, Joanesburgo, Cidade do Cabo
  say:
    - De Moçambique fomos para a África do Sul.
    - Tenho um irmão em Joanesburgo.
  remarks:
    - Há muitos portugueses na África do Sul.
    - A África do Sul é país de grandes contrastes.
  past:
    - Como era o dia a dia na África do Sul?
    - O que se estranhava mais na África do Sul?
  present:
    - Que notícias lhe chegam da África do Sul?
    - Conhece bem a África do Sul?
macau:
  place: true
  words: Macau
  say:
    - Fiz a comissão em Macau.
    - A minha sobrinha vive em Macau.
  remarks:
    - Macau, onde há ruas com nomes portugueses.
    - Em Macau cruzam-se Portugal e a China.
  past:
    - O que era mais diferente em Macau?
    - Como se fazia a viagem até Macau?
  present:
    - Que ideia tem da vida em Macau?
    - O que lhe desperta mais curiosidade em Macau?
timor:
  place: true
  words: Timor, Díli
  say:
    - Estive em Timor na tropa.
    - A minha neta foi dar aulas para Timor.
  remarks:
    - Timor fica do outro lado do mundo.
    - Timor diz muito aos portugueses.
  past:
    - Que histórias guarda de Timor?
    - Com que ideia ficou do povo de Timor?
  present:
    - O que lhe vem à ideia quando se fala de Timor?
    - Que notícias lhe chegam de Timor?
australia:
  place: true
  words: Austrália, Sydney, Melbourne
  say:
    - A minha irmã emigrou para a Austrália.
    - Tenho netos na Austrália.
  remarks:
    - Na Austrália, o Natal calha no verão.
    - A Austrália fica a um dia inteiro de avião.
  past:
    - Como era a vida na Austrália?
    - Como se matavam saudades, com a Austrália tão longe?
  present:
    - Que ideia tem da vida na Austrália?
    - O que lhe desperta mais curiosidade na Austrália?
