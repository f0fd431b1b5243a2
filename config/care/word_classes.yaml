# Words that play the same part in an emergency, so that an example teaches about all of its class:
# from "o pano pegou lume" to "o avental incendiou-se". Regular expressions, each for one whole word
# in lower case with no accents. Model-written.

# A passage with none of these must be very like an emergency to raise an alert.
dangers:
  rescue: ['socorr\w*|acud\w+|acode|ajud\w+|auxilio|valer|valha\w*|salv[ae]m?|alarme|apuros|perigo|rei|sos']
  rescuer: ['ambulancia|inem|112|bombeiros?|policia|gnr|psp|guarda|urgencias?|emergencias?|hospital']
  carer: ['medic[oa]s?|doutora?|enfermeir[oa]s?|auxiliar|funcionaria|empregada']
  summon: ['cham(a|e|es|em|ar)|lig(a|ue|uem|ar)|telefon(a|em|ar)|avis(a|e|em|ar)|venham?|viesse|tragam?|mandem|buscar|grit\w+']
  urgent: ['depressa|urgente\w*|rapido|imediat\w+|grave|serio|aflit\w+|aflicao|desgraca|acidente|agonia\w*']
  fire: ['fogo|lume|incendi\w+|arde\w*|chamas|labaredas?|faiscas?|brasas?|explo\w+|estoir\w+|estour\w+|derret\w+|circuito']
  smoke: ['fumo|fumarada|fumaceira|fumaca|fumeg\w+|queimado|chamusc\w+']
  gas: ['gas|botija|bilha|monoxido|esquentador|fuga']
  intruder: ['ladr(ao|oes)|gatunos?|assalt\w+|arromb\w+|roub\w+|desconhecidos?|estranhos?|intrusos?|sujeito|bandidos?|forcar|entrar|entrou|entraram']
  violence: ['bat(er|eu|e|em|eram)|pancada|porrada|sova|tareia|agred\w+|ameac\w+|empurr\w+|espanc\w+|maltrat\w+|atac\w+|ataram|amarr\w+|passos']
  trapped: ['pres[oa]|trancad[oa]|fechad[oa]|entalad[oa]|encrav\w+|elevador|trancaram|fecharam|soterrad[oa]']
  flood: ['inund\w+|alag\w+|desab\w+|afog\w+|cano|ruir']
  fell: ['cai|caid[oa]|escorreguei|tropecei|tombei|resvalei|derrapei|estatel\w+|espalhei|esbardalhei|malhei|rebolei|desequilibrei|\
      empecei|esborrachei|aterrei|estendid[oa]|esticad[oa]|tombad[oa]|despenhei|espetei|estendi|baldei|emborquei']
  fall: ['queda|tombo|malho|caimos|cangalhas|abaixo|trambolh\w+|tralho|espalho|cambalhota|cair|caiu|escorregou|tropecou|tombou|equilibrio']
  ground: ['chao|soalho|tapete|mosaicos?|ladrilhos?|azulejos?|cimento|escadas?|degraus?|escadote|banheira|duche|poliba']
  rise: ['levant\w+|erguer|ergo|icar|mexer|mexo|mexe|obedec\w+|arrast\w+']
  injury: ['parti|partid[oa]|fra[c]?tur\w+|torci\w*|desloc\w+|desloquei|estal(ou|ar)|rachei|bati|aleij\w+|mago\w+|ferid[oa]|golpe|corte|lanho|cortei|mordeu|picou|choques?']
  burn: ['queimei|queimada|queimadura|escald\w+|ferver|chaleira|bolhas']
  chest: ['peito|coracao|cardiac[oa]|torax|palpitac\w+|pacemaker|pulsacao|arritmia|taquicardia|angina']
  pain: ['dor|dores|doi|doem|doer|aperto|apert(a|ar|ado)|pontadas?|guinadas?|fisgadas?|facadas?|picadas?|pressao|peso|esmag\w+|ardor|rebentar']
  breath: ['respir\w+|ar|folego|sufoc\w+|abafar|asfixi\w+|ofegante|arfar|asma|oxigenio|engasg\w+|goto|goela|garganta|pulmoes']
  attack: ['enfarte|infarto|avc|trombose|derrame|ataque|convuls\w+|estrebuch\w+|espum\w+|epile\w+|fanico|chilique|badagaio|treco|crise|embolia']
  numb: ['dormente|dormencia|formigueiro|paralis\w+|tort[oa]|descai\w+|entaramel\w+|enrol\w+|babo|babar|forcas?|mole|lado|metade']
  faint: ['desmai\w+|desfalec\w+|sentidos|inconsciente|inanimad[oa]|apag(ar|uei|ando)|tont[oa]|tonturas?|zonz[oa]|vertige\w+|reage|responde|confus[oa]']
  sight: ['vista|visao|turv[oa]|ceg[oa]|escureceu|preto|dobrar']
  looks: ['rox[oa]s?|azuis|palid[oa]|gelad[oa]|suor|suores|suar|tremer|tremores|inch\w+|alergic[oa]|manchas']
  blood: ['sangue|sangr\w+|hemorragia|estanc\w+|esvair|vomit\w+']
  reading: ['tensao|acucar|glicemia|diabetes|febre|hipoglicemia']
  unwell: ['mal|pessim[oa]|esquisit[oa]|maldispost[oa]|aguento|aguentar|suporto|coisa']
  medicine: ['comprimidos?|pastilhas?|remedios?|medicamentos?|medicacao|capsulas?|insulina|calmantes?|gotas|doses?|xarope|unidades|\
      ron|paracetamol|brufen|aspirinas?|varfine|antibiotico|caixas?|frasco|lamela|overdose|tomei|engoli']
  poison: ['lixivia|veneno|envenen\w+|detergente|raticida|pesticida|herbicida|amoniaco|intoxi\w+|cogumelos|produto|liquido|sulfato']
  die: ['morr(er|o|a|esse|ido|ia)|mort[oa]|morte|eutanasia|falecer']
  kill: ['mat(ar|o|ava|asse)|suicid\w+|enforc\w+|pendur\w+']
  end: ['acab(ar|o|a|e|asse|ava|ou)|fim|termo|desaparec\w+|sumir|partir|parto|desisti\w*|despedi\w+|adeus|ultim[oa]|embora|cabo|asneira|disparate|loucura']
  life: ['viver|vida|viv[oa]|vivi|existir|mundo|nascido|acord(ar|asse|o|e|a)']
  grave: ['cemiterio|campa|caixao|cova|sepultura|enterr\w+|ceu|leve|levasse|levar|leva|terra|tabuletas']
  burden: ['fardo|estorvo|empecilho|falta|trabalho|alivi\w+|descanso|sofrer|sofrimento']
  means: ['corda|poco|ponte|comboio|varanda|janela|rio|mar|cacadeira|pistola|arma|tiro|faca|lamina|pulsos|veias|atir\w+|saltar']

# Words of those classes that are too common to count as a danger when alone in a passage.
weak:
  - coisa|mal|lado|metade|viver|vida|viv[oa]|mundo|lev(e|a|ar)|terra|ceu|falta|trabalho|acord\w+|abaixo|enrol\w+|parto|partir|embora|ultim[oa]
  - cabo|fim|acab\w+|grave|serio|rapido|cham(a|e|ar)|lig\w+|telefon\w+|avis\w+|venham?|tragam?|buscar|entrar|entrou|atirei|bat(e|er|eu)|apag\w+
  - caixas?|produto|liquido|janela|rio|mar|comboio|ponte|saltar|tapete|chaleira|pressao|peso|forcas?|vista|preto|responde|sofrer|descanso|estranhos?

others:
  body: ['bracos?|pernas?|maos?|cara|boca|lingua|labios|cabeca|testa|nuca|anca|bacia|pulso|pe|costelas?|osso|barriga|queixo|pescoco|corpo']
  joints: ['joelhos?|costas|cruzes|ombros?|dentes?|pes|ossos|reumati\w+|artroses?|constipa\w+|tosse|gripe|nariz|ouvidos?|dedos?']
  room: ['casa|cozinha|quarto|sala|corredor|predio|porta|fogao|forno|aquecedor|tomada|sofa|cama|cortin\w+|frigideira|panela|tacho|manta']
  i_now: ['estou|sinto|tenho|consigo|posso|preciso|acho|aqui|agora']
  negation: ['nao|nem|sem']
  never: ['nunca|nenhuma?|quase|jamais']
  wish: ['quero|queria|apetece|vontade|desejo|gostava|prefer\w+|dera|valia|oxala|tomara|peco|pedir|rezo|penso|pensado|pensar|pensei|ideias|decidi|vou|hei']
  weary: ['fart[oa]|cansad[oa]']
  god: ['deus|senhor|jesus']
  strong: ['muit[oa]|tant[oa]|tao|fortes?|fortissim[oa]|enorme|horrive\w+|terrive\w+|insuportave\w+|medonh[oa]|repente|imens[oa]|pior']
  excess: ['demais|demasiad[oa]s?|dobro|tod[oa]s|engano|enganei|troquei|baralhei|errad[oa]s?|exagerei|inteir[oa]|vezes']
  mild: ['bocadinho|bocado|pouco|pontinha|ligeir[oa]|leves|costume|sempre|costumo|habitual|\w+zit[oa]|idade']
  fine: ['bem|boa|bom|otim[oa]|fin[oa]|passou|gracas|felizmente|recuperei|gosto|lind[oa]|bonit[oa]']
  past: ['anos?|meses|mes|semana|passad[oa]|antigamente|dantes|quando|altura|lembro|miud[oa]|pequen[oa]|crianca|rapaz|tropa|guerra|19\d\d|20\d\d|ness[ae]|naquel[ae]']
  was: ['era|eram|tinha|tive|teve|houve|estava|esteve|estive|foi|andava|ia|dizia|morreu|faleceu|ardeu|fizeram|veio']
  media: ['televisao|tv|\w*novela|filme|serie|\w*jornal|noticias?|radio|livro|programa|ator|atriz|jogador|jogo|sonhei|benfica|sporting|porto|governo|li|folheto']
  maybe: ['se|caso|medo|receio|cuidado|evit\w+|qual|quais|como|amanha|dizem|disse|perguntou']
  feeling: ['rir|riso|fome|sede|sono|saudades?|tedio|calor|frio|vergonha|cansaco|susto|alegria|amores?|precos?|contas?|alma|graca|piada']
  beside: ['marido|mulher|homem|irma|senhora']
  away: ['ele|ela|eles|net[oa]s?|prim[oa]|vizinh[oa]|cunhad[oa]|comadre|compadre|pai|avo|sogr[oa]|amig[oa]|genro|nora|ti[oa]']
  listener: ['tu|te|ti|estas|tens|queres|vais|es|teu|tua|\w{3,}[ai]ste']
