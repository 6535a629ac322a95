"""Korean and Japanese card names. No printed ones were found, so these are ours: model-translated."""

from ..core.words import spellings

# The hero's name first, and then the leader's.
NAMES = spellings("""
    alchemist    | 연금술사, 릭시스 란 칸다 | アルケミスト, リクシス・ラン・カンダ
    assassin     | 암살자, 레지사이드 헤케치 | アサシン, レジサイド・ヘケッチ
    berserker    | 광전사, 셰크투르 렌모어 | バーサーカー, シェクター・レンモア
    doppelganger | 도플갱어, 사가스 세이티스 | ドッペルゲンガー, サガス・セイティス
    dragon-mage  | 드래곤 메이지, 아제나 칼리스타 | ドラゴンメイジ, アジェナ・カリスタ
    fighter      | 격투가, 히카루 소라야마 | ファイター, ヒカル・ソラヤマ
    gunner       | 총잡이, 루큐크 앰버딘 | ガンナー, ルキューク・アンバーディーン
    healer       | 치유사, 카브리 시 쇼렉 | ヒーラー, カヴリ・シ・ショレク
    homunculus   | 호문쿨루스, 케롤린 로스 | ホムンクルス, ケロリン・ロス
    illusionist  | 환술사, 아렉 러셀 제인 | イリュージョニスト, アレク・ラッセル・ゼイン
    knight       | 기사, 카덴자 | ナイト, カデンツァ
    mascot       | 마스코트, 주토 | マスコット, ジュート
    mystic       | 신비술사, 타츠미 누옥 | ミスティック, タツミ・ヌオック
    oracle       | 예언자, 세스 크레멀 | オラクル, セス・クレマル
    overlord     | 군주, 케언고트 렉산 | オーバーロード, ケアンゴート・レクサン
    paladin      | 성기사, 바나 칼모어 | パラディン, ヴァナー・カルモア
    planestalker | 차원 추적자, 자마살 케트 | プレーンストーカー, ザーマサル・ケット
    priestess    | 여사제, 막델리나 래링턴 | プリーステス, マグデリナ・ラリントン
    pyromancer   | 화염술사, 칼리스타 플레어차일드 | パイロマンサー, カリスター・フレアチャイルド
    scientist    | 과학자, 루크 폰 고트 | サイエンティスト, ルーク・フォン・ゴット
    summoner     | 소환사, 레산드라 마찬 | サモナー, レサンドラ・マチャン
    templar      | 성당기사, 엘리고르 래링턴 | テンプラー, エリゴール・ラリントン
    trapper      | 덫사냥꾼, 카다스 아헤무세이 | トラッパー, カダス・アヘムセイ
    vampire      | 흡혈귀, 데미트라스 데니그란데 | ヴァンパイア, デミトラス・デニグランデ
    witch        | 마녀, 헵지바 쿨로트르 | ウィッチ, ヘプジバ・キュロートル

    banner       | 깃발 | 軍旗
    snare        | 올가미 | スネア
    ward         | 결계 | 結界
""")
